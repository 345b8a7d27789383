/** Puts the ground and the clouds on screen. The rest of this folder knows nothing of Kaboom. */
import type { Color, DrawUVQuadOpt, KaboomCtx } from "kaboom";
import { HEIGHT, WIDTH } from "../../sim/field.ts";
import type { Landscape } from "../../sim/names.ts";
import type { World } from "../../sim/world.ts";
import { CLOUD_WIDTH, cloudBank, scatteredClouds } from "./clouds.ts";
import { Curtain } from "./curtain.ts";
import { warmUp } from "./landscapes.ts";
import { BANK, CLOUD_SHADER, GROUND_SHADER, RING, SCATTERED, SHEET, type Strip } from "./sheet.ts";

export interface Terrain {
  drawGround(world: World, scroll: number): void;
  /** Goes over ground units and shadows, and under aircraft. */
  drawClouds(world: World, scroll: number): void;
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

const imageOf = (pixels: Uint32Array<ArrayBuffer>, width: number): ImageData =>
  new ImageData(new Uint8ClampedArray(pixels.buffer), width);

const travelOf = ({ rows }: Strip, px: number): number => Math.floor(px) % rows;

export function createTerrain(k: KaboomCtx): Terrain {
  // A canvas is the only texture that Kaboom hands out whole, outside its atlas.
  const { tex } = k.makeCanvas(SHEET.width, SHEET.height);
  tex.update(imageOf(scatteredClouds(), CLOUD_WIDTH), SCATTERED.left, SCATTERED.top);
  tex.update(imageOf(cloudBank(), CLOUD_WIDTH), BANK.left, BANK.top);
  k.loadShader("ground", undefined, GROUND_SHADER);
  k.loadShader("clouds", undefined, CLOUD_SHADER);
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
  const [ring, beneath, above] = [k.vec2(), k.vec2(), k.vec2()];
  const field: DrawUVQuadOpt = { fixed: true, tex, width: WIDTH, height: HEIGHT, quad: k.quad(0, 0, 1, 1) };
  const ground = {
    ...field,
    shader: "ground",
    uniform: { u_ground: ring, u_clouds: beneath },
    color: k.WHITE,
  };
  const clouds = { ...field, shader: "clouds", uniform: { u_clouds: above }, color: k.WHITE, opacity: 0 };

  const row = imageOf(curtain.ground.pixels, WIDTH);
  const upload = (slot: number): void => tex.update(row, RING.left, RING.top + slot);
  let lastFrameMs = 0;

  return {
    drawGround(world, wanted) {
      const nowMs = performance.now();
      curtain.update(world, wanted, nowMs - lastFrameMs, upload);
      lastFrameMs = nowMs;
      const { scroll } = curtain;
      ring.x = travelOf(RING, scroll);
      ring.y = (scroll / CYCLE) % 1;
      beneath.x = travelOf(SCATTERED, scroll * CLOUD_SPEED + SHADOW_DROP);
      beneath.y = travelOf(BANK, scroll * CLOUD_SEA_SPEED);
      k.drawUVQuad(ground);
    },
    drawClouds(world) {
      above.x = travelOf(SCATTERED, curtain.scroll * CLOUD_SPEED);
      above.y = travelOf(BANK, lastFrameMs * CURTAIN_PX_PER_MS);
      clouds.color = daylight[curtain.landscape ?? world.landscape];
      clouds.opacity = curtain.cover;
      k.drawUVQuad(clouds);
    },
    isSettled: () => curtain.cover === 0,
  };
}
