/** A still of a world, in the game's own sprites over a plain sky, drawn without a browser. */
import { colourAt, type Picture } from "../../sprites/kit/picture.ts";
import { type Colour, tone, WHITE } from "../../sprites/palette.ts";
import { ROSTER } from "../../sprites/roster.ts";
import { FLIP_X, FLIP_Y, SWAP } from "../../sprites/sprite.ts";
import { type Beam, HEIGHT, type Point, seenFrom, WIDTH, type World } from "../../src/sim/internal.ts";

const SKY = tone("blue", 1);
const DOWN = Math.PI / 2;
/** The distance between the dots of a warning line, in px. */
const DOT_PITCH = 6;

function beamColour(beam: Beam, x: number, y: number): Colour {
  const { x: along, y: across } = seenFrom(beam, x, y);
  const inset = 1 - Math.abs(across) / (beam.firing ? beam.width / 2 : 0.8);
  if (along < 0 || inset < 0 || (!beam.firing && along % DOT_PITCH > 2)) return 0;
  return beam.firing && inset > 0.6 ? WHITE : tone("pink", 3);
}

export function stillOf({ enemies, player, beams, bullets }: World): Uint8Array {
  const pixels = new Uint8Array(WIDTH * HEIGHT).fill(SKY);

  function paint(x: number, y: number, colour: Colour): void {
    if (colour && x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT) pixels[y * WIDTH + x] = colour;
  }

  function stamp(name: string, at: Point, heading = DOWN): void {
    const art = ROSTER[name];
    if (!art) throw new RangeError(`There is no sprite called ${name}`);
    const { pose, pictures, cels = [] } = art;
    const turns = (Math.round((heading / (2 * Math.PI)) * cels.length) + cels.length) % cels.length;
    const [index, flips] = (pose === "headings" && cels[turns]) || [0, 0];
    const picture = pictures[index] as Picture;
    const reach = Math.max(picture.width, picture.height);
    for (let y = -reach; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) {
        const [u, v] = [flips & FLIP_X ? -x : x, flips & FLIP_Y ? -y : y];
        paint(
          Math.round(at.x) + x,
          Math.round(at.y) + y,
          flips & SWAP ? colourAt(picture, v, u) : colourAt(picture, u, v),
        );
      }
    }
  }

  for (const enemy of enemies) {
    stamp(
      enemy.form > 1 ? `${enemy.kind}-${enemy.form}` : enemy.kind,
      enemy,
      enemy.mount === null ? enemy.heading : enemy.aim,
    );
  }
  stamp(player.plane, player);
  for (const beam of beams) {
    for (let y = 0; y < HEIGHT; y++) for (let x = 0; x < WIDTH; x++) paint(x, y, beamColour(beam, x, y));
  }
  for (const bullet of bullets) stamp(`bullet-${bullet.shape}`, bullet, Math.atan2(bullet.vy, bullet.vx));
  return pixels;
}
