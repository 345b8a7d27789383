/** Puts the ground and the clouds on screen. The rest of this folder knows nothing of Kaboom. */
import type { Color, DrawUVQuadOpt, KaboomCtx, Texture } from "kaboom";
import { HEIGHT, WIDTH } from "../../sim/field.ts";
import type { Landscape } from "../../sim/names.ts";
import type { World } from "../../sim/world.ts";
import { CLOUD_WIDTH, cloudBank, PARTING_SHADER, scatteredClouds } from "./clouds.ts";
import { Curtain } from "./curtain.ts";
import { RING_ROWS } from "./ground.ts";
import { warmUp } from "./landscapes.ts";
import { MOTION_SHADER } from "./motion.ts";

export interface Terrain {
  drawGround(world: World, scroll: number): void;
  /** Goes over ground units and shadows, and under aircraft. */
  drawClouds(world: World, scroll: number): void;
  /** False while a new picture is still on its way, which takes more frames even if the world stands still. */
  isSettled(): boolean;
}

const CLOUD_OPACITY = 0.44;
const SHADOW_OPACITY = 0.2;

/** The first two are multiples of the ground's speed. */
const CLOUD_SPEED = 1.6;
const CLOUD_SEA_SPEED = 0.35;
const CURTAIN_PX_PER_MS = 0.24;
/** How far the ground scrolls during one cycle of its ripples and lights, in px. */
const CYCLE = 80;
/** How far below its cloud a shadow falls, in px. It also falls to the right, by the picture's spare width. */
const SHADOW_DROP = 44;

type Sheet = DrawUVQuadOpt & Required<Pick<DrawUVQuadOpt, "tex" | "pos" | "quad">>;

const imageOf = (pixels: Uint32Array<ArrayBuffer>, width: number): ImageData =>
  new ImageData(new Uint8ClampedArray(pixels.buffer), width);

export function createTerrain(k: KaboomCtx): Terrain {
  // A canvas is the only texture that Kaboom hands out whole, outside its atlas.
  const blank = (width: number, height: number): Texture => k.makeCanvas(width, height).tex;

  function cloudTexture(pixels: Uint32Array<ArrayBuffer>): Texture {
    const texture = blank(CLOUD_WIDTH, pixels.length / CLOUD_WIDTH);
    texture.update(imageOf(pixels, CLOUD_WIDTH));
    return texture;
  }

  const sheet = (tex: Texture, x: number, style: Partial<DrawUVQuadOpt>): Sheet => ({
    ...style,
    fixed: true,
    tex,
    width: tex.width,
    height: 0,
    pos: k.vec2(x, 0),
    quad: k.quad(0, 0, 1, 1),
  });

  /** Fills the screen with a texture that has moved `travel` px down it, starting a new quad at each seam. */
  function draw(options: Sheet, travel: number): void {
    const rows = options.tex.height;
    for (let y = 0; y < HEIGHT; y += options.height) {
      const row = (y - HEIGHT - Math.floor(travel)) & (rows - 1);
      options.height = Math.min(HEIGHT - y, rows - row);
      options.pos.y = y;
      options.quad.y = row / rows;
      options.quad.h = options.height / rows;
      k.drawUVQuad(options);
    }
  }

  k.loadShader("ground", undefined, MOTION_SHADER);
  k.loadShader("parting", undefined, PARTING_SHADER);
  warmUp();
  const curtain = new Curtain();
  /** The light that falls on each landscape's clouds. */
  const daylight: Record<Landscape, Color> = {
    islands: k.rgb(255, 255, 255),
    canyon: k.rgb(255, 220, 160),
    city: k.rgb(80, 108, 136),
    arctic: k.rgb(184, 216, 224),
    fortress: k.rgb(184, 216, 224),
  };
  const uniform = { u_cycle: 0 };
  const scattered = cloudTexture(scatteredClouds());
  const bank = cloudTexture(cloudBank());
  const spare = WIDTH - CLOUD_WIDTH;
  const ground = sheet(blank(WIDTH, RING_ROWS), 0, { shader: "ground", uniform });
  const clouds = sheet(scattered, spare, { opacity: CLOUD_OPACITY });
  const shadows = sheet(scattered, 0, { color: k.BLACK, opacity: SHADOW_OPACITY });
  const bankStyle = { shader: "parting", color: k.rgb(136, 160, 184) };
  const cloudSea = sheet(bank, spare / 2, bankStyle);
  const cover = sheet(bank, spare / 2, bankStyle);

  const row = imageOf(curtain.ground.pixels, WIDTH);
  const upload = (slot: number): void => ground.tex.update(row, 0, slot);
  let lastFrameMs = 0;

  return {
    drawGround(world, wanted) {
      const nowMs = performance.now();
      curtain.update(world, wanted, nowMs - lastFrameMs, upload);
      lastFrameMs = nowMs;
      const { landscape, scroll } = curtain;
      uniform.u_cycle = (scroll / CYCLE) % 1;
      if (landscape === "fortress") draw(cloudSea, scroll * CLOUD_SEA_SPEED);
      draw(ground, scroll);
      draw(shadows, scroll * CLOUD_SPEED + SHADOW_DROP);
    },
    drawClouds(world) {
      clouds.color = daylight[curtain.landscape ?? world.landscape];
      draw(clouds, curtain.scroll * CLOUD_SPEED);
      cover.opacity = curtain.cover;
      if (curtain.cover > 0) draw(cover, lastFrameMs * CURTAIN_PX_PER_MS);
    },
    isSettled: () => curtain.cover === 0,
  };
}
