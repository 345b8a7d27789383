/** Puts the ground and the clouds on screen. The rest of this folder knows nothing of Kaboom or GL. */
import type { KaboomCtx } from "kaboom";
import { type Landscape, WIDTH, type World } from "../../sim/internal.ts";
import { passesOver } from "../gl/pass.ts";
import { BAND_ROWS } from "./band.ts";
import { CLOUD_WIDTH, CLOUDS } from "./clouds.ts";
import { Ground, type Upload } from "./ground.ts";
import workerUrl from "./ground-worker.ts?chunk";
import { type PlaceOrder, startPainting } from "./orders.ts";
import { BANK, CLOUD_SHADER, GROUND_SHADER, RING, SCATTERED, SHEET, type Strip } from "./sheet.ts";
import { Transition } from "./transition.ts";

export interface Terrain {
  /** Follows the scroll. Call it once before each frame is drawn. */
  update(world: World, scroll: number, nowMs: number): void;
  drawGround(brightness: number): void;
  drawClouds(brightness: number): void;
  /** Whether any of the cloud bank that hides new ground is on screen. */
  isCovered(): boolean;
  /** False while ground is painted or uncovered, which needs frames even while the world stands still. */
  isSettled(): boolean;
}

/** The first two are multiples of the ground's speed. */
const CLOUD_SPEED = 1.6;
const CLOUD_SEA_SPEED = 0.35;
const BANK_PX_PER_MS = 0.24;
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

/** The page has one worker, which outlives a lost WebGL context. It starts with the first frame. */
let painting: PlaceOrder | undefined;
const placeOrder: PlaceOrder = (order) => {
  painting ??= startPainting(workerUrl);
  return painting(order);
};

export function createTerrain(k: KaboomCtx, gl: WebGLRenderingContext): Terrain {
  // `makeCanvas` is Kaboom's way to get a blank texture.
  const { tex } = k.makeCanvas(SHEET.width, SHEET.height);
  tex.update(imageOf(CLOUDS.scattered, CLOUD_WIDTH), SCATTERED.left, SCATTERED.top);
  tex.update(imageOf(CLOUDS.bank, CLOUD_WIDTH), BANK.left, BANK.top);
  const createPass = passesOver(k, gl, tex);
  const ground = createPass(GROUND_SHADER);
  const clouds = createPass(CLOUD_SHADER);
  // `tex.update` takes only an image, which is slower to upload than plain bytes.
  const upload: Upload = (row, pixels) => {
    const bytes = new Uint8Array(pixels.buffer);
    tex.bind();
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      RING.left,
      RING.top + row,
      WIDTH,
      BAND_ROWS,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      bytes,
    );
    tex.unbind();
  };
  const transition = new Transition(new Ground(placeOrder, upload));
  let lastFrameMs = 0;

  return {
    update(world, scroll, nowMs) {
      transition.update(world, scroll, nowMs - lastFrameMs);
      lastFrameMs = nowMs;
    },
    drawGround(brightness) {
      const { scroll } = transition;
      ground({
        cloudTravel: travelOf(SCATTERED, scroll * CLOUD_SPEED + SHADOW_DROP),
        bankTravel: travelOf(BANK, scroll * CLOUD_SEA_SPEED),
        groundTravel: travelOf(RING, scroll),
        cycleShare: (scroll / CYCLE) % 1,
        brightness,
      });
    },
    drawClouds(brightness) {
      const { scroll, cover, landscape } = transition;
      const [red, green, blue] = DAYLIGHT[landscape as Landscape];
      clouds({
        cloudTravel: travelOf(SCATTERED, scroll * CLOUD_SPEED),
        bankTravel: travelOf(BANK, lastFrameMs * BANK_PX_PER_MS),
        cover,
        red,
        green,
        blue,
        brightness,
      });
    },
    isCovered: () => transition.cover > 0,
    isSettled: () => transition.isSettled,
  };
}
