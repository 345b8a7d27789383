/** Worlds to show, and ways to read what the view drew of them. */
import { createWorld, step } from "../../src/sim/internal.ts";
import { spriteOf } from "../../src/view/atlas.ts";
import { INK, WHITE } from "../../src/view/gl/paint.ts";
import { STILL } from "../sim/play.ts";
import { showWorld } from "./headless.ts";

export function flown(options, until) {
  const world = createWorld({ seed: 1, level: "normal", debug: { immortal: true }, ...options });
  while (!until(world)) step(world, STILL);
  return world;
}

export const alone = (enemy) =>
  flown({ scene: { name: enemy, squadrons: [{ at: 0, enemy }] } }, ({ enemies }) => enemies[0]?.y > 50);

export const callsFor = async (world, display) => (await showWorld(world, display)).draw().calls;

/** The calls that drew one of a sprite's frames. */
export const drawing = (calls, name) => calls.filter(([frame]) => spriteOf(name).frames.includes(frame));

export const count = (calls, name) => drawing(calls, name).length;

/** Shows a world. `run` steps it under the view's eyes, and `tickWith` passes a tick in which only these events happen. */
export async function watch(world, display) {
  const shown = await showWorld(world, display);
  function run(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      step(world, STILL);
      shown.frame();
    }
  }
  function tickWith(...events) {
    Object.assign(world, { events, tick: world.tick + 1 });
    shown.frame();
  }
  return { ...shown, run, tickWith };
}

/** All that was written in a font, without spaces or outlines. */
export const textOf = (calls, { glyphs }) =>
  calls
    .filter(([frame, , , paint]) => glyphs.indexOf(frame) > 0 && (paint & WHITE) !== INK)
    .map(([frame]) => String.fromCharCode(32 + glyphs.indexOf(frame)))
    .join("");
