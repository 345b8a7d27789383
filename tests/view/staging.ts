/** Worlds to show, and ways to read what the view drew of them. */

import { CHARACTERS } from "../../sprites/characters.ts";
import { createWorld, step } from "../../src/sim/internal.ts";
import { spriteOf } from "../../src/view/atlas.ts";
import { WHITE } from "../../src/view/gl/paint.ts";
import { LARGE, SMALL } from "../../src/view/text/index.ts";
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

/** All that was written in a font, without spaces. */
export const textOf = (calls, { glyphs }) =>
  calls.map(([frame]) => CHARACTERS[glyphs.indexOf(frame)] ?? "").join("");

const LETTERS = new Map(
  [SMALL, LARGE].flatMap(({ glyphs }) => glyphs.map((frame, index) => [frame, CHARACTERS[index]])),
);

/** The box of each letter that was drawn. A small one's outline is left out, since its neighbour shares it. */
export const lettersIn = (calls) =>
  calls
    .filter(([frame]) => LETTERS.has(frame))
    .map(([frame, left, top, paint]) => ({
      ...{ left, top, width: frame[2] - 2 * frame[4], height: frame[3] - 2 * frame[5] },
      character: LETTERS.get(frame),
      colour: paint & WHITE,
    }));
