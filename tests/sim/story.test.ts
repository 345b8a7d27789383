import { continueRun, createGame, createWorld, step } from "softkey-squadron";
import { expect, test } from "vitest";
import { ROSTER } from "../../sprites/roster.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { vixensFate } from "../../src/sim/content/rival/defeat.ts";
import { checkpointOf, resumeFrom, STAGES, ticks } from "../../src/sim/internal.ts";
import { ASIDES, LAST_WORDS, STAGE_LINES } from "../../src/sim/story/script.ts";

const SPOKEN = [...STAGE_LINES, ASIDES].flatMap(Object.values);

/** The names of the story's lines in so many seconds. */
function told(world, seconds, pilot = createPilot("expert", 1), advance = step) {
  world.debug.immortal = true;
  return Array.from({ length: ticks(seconds) }).flatMap(() => {
    advance(world, pilot(world));
    return world.events.flatMap(({ type, once }) => (type === "radio" && once) || []);
  });
}

const start = (options = {}) => createWorld({ seed: 1, level: "easy", ...options });

test("every line has its portrait, and is short enough to read in a glance", () => {
  const faces = [...SPOKEN, ...Object.values(LAST_WORDS).flat()].map(({ speaker, mood }) =>
    ["face", speaker, mood].filter(Boolean).join("-"),
  );
  expect(faces.filter((face) => !ROSTER[face])).toEqual([]);
  expect(SPOKEN.filter(({ text }) => text.length > 62)).toEqual([]);
});

test("the first stage is told in order, by the fork that was taken and the plane that was flown", () => {
  const world = start({ plane: "bison" });
  const names = told(world, 240).filter((name) => /^1-|bison/.test(name));
  const [[, side]] = world.lineup.forks;
  expect(names).toEqual(["1-opening", "bison", `1-${side}`, "1-outclassed", "1-cleared", "1-debrief"]);
});

test("a mission, and a campaign of someone else's, have no story", () => {
  expect(told(start(), 6)).toEqual(["1-opening"]);
  expect(told(start({ mode: "mission" }), 6)).toEqual([]);
  const game = createGame({ stages: [STAGES[1]] });
  expect(told(game.createWorld({ seed: 1, level: "easy" }), 6, undefined, game.step)).toEqual([]);
});

test.each([
  [{ stage: 2 }, "continued"],
  [{ stage: 5, boss: true }, "5-continued"],
])("a continue in %j is remarked on", (options, name) => {
  const world = start(options);
  Object.assign(world, { status: "lost", tally: { ...world.tally, deaths: 3 } });
  continueRun(world);
  expect(told(world, 5)[0]).toBe(name);
});

test.each([
  ["spared", "5-afterSpared", "5-ally"],
  ["downed", "5-afterDowned", "5-mimic"],
])("once Vixen is %s, the commander answers, and the last fight opens to suit", (fate, answer, opening) => {
  const world = start({ stage: 5 });
  vixensFate.set(world, { fate });
  const from = (wave) => resumeFrom({ ...checkpointOf(world), wave });
  expect(told(from(world.progress.waves - 3), 6)).toContain(answer);
  expect(told(from(world.progress.waves), 9)).toContain(opening);
});
