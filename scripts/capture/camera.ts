/**
 * Films the built game. The page's frames, clock and `Math.random` are replaced, and it is handed worlds a tick at a time,
 * so the same worlds give the same pictures however slow the machine is.
 */
import type { Browser, Page } from "@playwright/test";
import type { Debug } from "../../src/app/debug.ts";
import { EMPTY_SAVE, SAVE_FORMAT, type Save } from "../../src/save/save.ts";
import type { Settings } from "../../src/save/settings.ts";
import { HEIGHT, TICKS_PER_SECOND, WIDTH, type World } from "../../src/sim/internal.ts";
import { refuseGroundWorker } from "./no-ground-worker.ts";

/** What the camera adds to the page. */
declare const window: Window & {
  squadron: Debug;
  /** Runs one frame, and leaves its pixels unpainted unless it is `seen`. */
  runFrame(seen: boolean): void;
};

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Enough for the clouds to close over one landscape and part over the next. */
const SETTLING_FRAMES = 200;
/** No tick ever falls due at this speed. At 0 the view would leave out shakes and flashes. */
const NEARLY_STOPPED = 1e-9;
const WORLDS_A_MESSAGE = 30;

export interface Camera {
  /** Cuts to the first world and plays the rest, one to a frame. Gives a PNG of the field for each that is `wanted`. */
  film(worlds: World[], wanted: (index: number) => boolean): Promise<Buffer[]>;
}

/** Runs in the page, before the game does. */
function installClock({ key, save, frameMs }: { key: string; save: string; frameMs: number }): void {
  localStorage.setItem(key, save);
  const waiting = new Map<number, FrameRequestCallback>();
  let requests = 0;
  let nowMs = 0;
  performance.now = () => nowMs;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++requests, callback);
    return requests;
  };
  window.cancelAnimationFrame = (request) => void waiting.delete(request);
  window.runFrame = (seen) => {
    const gl = document.querySelector("canvas")?.getContext("webgl");
    gl?.scissor(0, 0, 0, 0);
    gl?.[seen ? "disable" : "enable"](gl.SCISSOR_TEST);
    const due = [...waiting.values()];
    waiting.clear();
    nowMs += frameMs;
    for (const callback of due) callback(nowMs);
  };
}

/** Runs in the page. Effects use `Math.random`, so it is reseeded for each scene (Park and Miller's generator). */
function loadWorld({ json, frames, speed }: { json: string; frames: number; speed: number }): void {
  let state = 1;
  Math.random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const world = window.squadron.world as World;
  window.squadron.speed = 0;
  // The view clears its effects when the tick jumps.
  world.tick = -2;
  window.runFrame(false);
  Object.assign(world, JSON.parse(json));
  for (let frame = 0; frame < frames; frame++) window.runFrame(false);
  window.squadron.speed = speed;
}

/** Runs in the page. */
function drawWorlds(json: string): string[] {
  const frames: { world: World; seen: boolean }[] = JSON.parse(json);
  return frames.flatMap(({ world, seen }) => {
    Object.assign(window.squadron.world as World, world);
    window.runFrame(seen);
    return seen ? (document.querySelector("canvas") as HTMLCanvasElement).toDataURL() : [];
  });
}

/** Opens the game at `url` and takes off. A page can be set up only once. */
export async function setUpCamera(page: Page, url: string, settings?: Partial<Settings>): Promise<Camera> {
  const save: Save = { ...EMPTY_SAVE, coached: true, settings: { ...EMPTY_SAVE.settings, ...settings } };
  const frameMs = 1000 / TICKS_PER_SECOND;
  await page.addInitScript(installClock, { key: SAVE_FORMAT, save: JSON.stringify(save), frameMs });
  await page.addInitScript(refuseGroundWorker);
  await page.goto(`${url}?debug`);
  await page.getByRole("button", { name: "Play", exact: true }).dispatchEvent("click");
  await page.getByRole("button", { name: "Pause", exact: true }).waitFor();
  return {
    async film(worlds, wanted) {
      await page.evaluate(loadWorld, {
        json: JSON.stringify(worlds[0]),
        frames: SETTLING_FRAMES,
        speed: NEARLY_STOPPED,
      });
      const frames = worlds.map((world, index) => ({ world, seen: wanted(index) }));
      const pictures: string[] = [];
      for (let first = 0; first < frames.length; first += WORLDS_A_MESSAGE) {
        const json = JSON.stringify(frames.slice(first, first + WORLDS_A_MESSAGE));
        pictures.push(...(await page.evaluate(drawWorlds, json)));
      }
      return pictures.map((dataUrl) => Buffer.from(dataUrl.slice(dataUrl.indexOf(",")), "base64"));
    },
  };
}

/** Gives `shoot` a camera on a page of the field's size, and closes that page afterwards. */
export async function withCamera<Result>(
  browser: Browser,
  url: string,
  shoot: (camera: Camera) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  try {
    return await shoot(await setUpCamera(page, url));
  } finally {
    await page.close();
  }
}
