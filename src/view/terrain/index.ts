/** Puts the ground and the clouds on screen. The rest of this folder knows nothing of Kaboom or GL. */
import { WIDTH } from "../../sim/field.ts";
import type { Landscape } from "../../sim/names.ts";
import type { World } from "../../sim/world.ts";
import type { Engine } from "../gl/engine.ts";
import { washesOver } from "../gl/wash.ts";
import { CLOUD_WIDTH, cloudBank, scatteredClouds } from "./clouds.ts";
import { Curtain } from "./curtain.ts";
import { warmUp } from "./landscapes.ts";
import { BANK, CLOUD_SHADER, GROUND_SHADER, RING, SCATTERED, SHEET, type Strip } from "./sheet.ts";

export interface Terrain {
  drawGround(world: World, scroll: number): void;
  /** Goes over ground units and shadows, and under aircraft. */
  drawClouds(world: World): void;
  /** False while a new picture is still on its way, which takes more frames even if the world stands still. */
  isSettled(): boolean;
}

/** The first two are multiples of the ground's speed. */
const CLOUD_SPEED = 1.6;
const CLOUD_SEA_SPEED = 0.35;
const CURTAIN_PX_PER_MS = 0.24;
/** How far the ground scrolls during one cycle of its ripples and lights, in px. */
const CYCLE = 80;
/** How far below its cloud a shadow falls, in px. */
const SHADOW_DROP = 44;
/** The light that falls on each landscape's clouds. */
const DAYLIGHT: Record<Landscape, [red: number, green: number, blue: number]> = {
  islands: [255, 255, 255],
  canyon: [255, 220, 160],
  city: [80, 108, 136],
  arctic: [184, 216, 224],
  fortress: [184, 216, 224],
};

const imageOf = (pixels: Uint32Array<ArrayBuffer>, width: number): ImageData =>
  new ImageData(new Uint8ClampedArray(pixels.buffer), width);

const travelOf = ({ rows }: Strip, px: number): number => Math.floor(px) % rows;

export function createTerrain({ k, gl }: Engine): Terrain {
  // A canvas is the only texture that Kaboom hands out whole, outside its atlas.
  const { tex } = k.makeCanvas(SHEET.width, SHEET.height);
  tex.update(imageOf(scatteredClouds(), CLOUD_WIDTH), SCATTERED.left, SCATTERED.top);
  tex.update(imageOf(cloudBank(), CLOUD_WIDTH), BANK.left, BANK.top);
  const washOf = washesOver(gl, tex.glTex);
  const ground = washOf(GROUND_SHADER);
  const clouds = washOf(CLOUD_SHADER);
  warmUp();
  const curtain = new Curtain();
  const row = imageOf(curtain.ground.pixels, WIDTH);
  const upload = (slot: number): void => tex.update(row, RING.left, RING.top + slot);
  let lastFrameMs = 0;

  return {
    drawGround(world, wanted) {
      const nowMs = performance.now();
      curtain.update(world, wanted, nowMs - lastFrameMs, upload);
      lastFrameMs = nowMs;
      const { scroll } = curtain;
      ground([
        travelOf(SCATTERED, scroll * CLOUD_SPEED + SHADOW_DROP),
        travelOf(BANK, scroll * CLOUD_SEA_SPEED),
        travelOf(RING, scroll),
        (scroll / CYCLE) % 1,
      ]);
    },
    drawClouds(world) {
      clouds([
        travelOf(SCATTERED, curtain.scroll * CLOUD_SPEED),
        travelOf(BANK, lastFrameMs * CURTAIN_PX_PER_MS),
        curtain.cover,
        ...DAYLIGHT[curtain.landscape ?? world.landscape],
      ]);
    },
    isSettled: () => curtain.cover === 0,
  };
}
