/** The rival: `?bullets=N` images from one texture, moving on a field like ours. No rules, input or sound. */
import { Game, Scale, WEBGL } from "phaser";

const [WIDTH, HEIGHT, BULLET_PX] = [240, 400, 9];
const wanted = Number(new URLSearchParams(location.search).get("bullets") ?? 1);
const between = (low, high) => low + Math.random() * (high - low);
const bullets = [];

function create() {
  const radius = BULLET_PX / 2;
  const pen = this.make.graphics().fillStyle(0xff50b4).fillCircle(radius, radius, radius);
  pen.generateTexture("bullet", BULLET_PX, BULLET_PX).destroy();
  while (bullets.length < wanted) {
    const image = this.add.image(between(0, WIDTH), between(0, HEIGHT), "bullet");
    bullets.push({ image, vx: between(-0.6, 0.6), vy: between(0.5, 1.5) });
  }
}

function update() {
  for (const { image, vx, vy } of bullets) {
    image.x += image.x < 0 ? WIDTH : image.x > WIDTH ? -WIDTH : vx;
    image.y += image.y > HEIGHT ? -HEIGHT : vy;
  }
}

window.bullets = bullets;
new Game({
  type: WEBGL,
  width: WIDTH,
  height: HEIGHT,
  pixelArt: true,
  banner: false,
  audio: { noAudio: true },
  input: { keyboard: false, mouse: false, touch: false },
  scale: { mode: Scale.FIT },
  scene: { create, update },
});
