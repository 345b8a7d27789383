/** Only the simulation changes a world. All that reads one is given frozen ones here, so a write throws at its line. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createRadio } from "../src/app/radio.ts";
import { cue } from "../src/audio/cues.ts";
import { drawXray } from "../src/lab/xray/draw-xray.ts";
import { createPathPredictor } from "../src/lab/xray/path-prediction.ts";
import { createPilot, PILOTS } from "../src/pilots/index.ts";
import { exactWorldOf } from "../src/save/resume.ts";
import { EMPTY_SAVE } from "../src/save/save.ts";
import { BUILT_IN, checkpointOf, createWorld, step } from "../src/sim/internal.ts";
import { attachContent } from "../src/sim/tooling.ts";
import { showWorld } from "./view/headless.ts";

const BATTLES = [{ stage: 2 }, { stage: 5, boss: true }, { mode: "arms-race" }];
const TICKS = 3000;

function frozenCopyOf(world) {
  const copy = attachContent(JSON.parse(JSON.stringify(world)), BUILT_IN);
  const freeze = (value) =>
    Object.values(Object.freeze(value) ?? {})
      .filter((each) => typeof each === "object")
      .forEach(freeze);
  freeze(copy);
  return copy;
}

/** A battle at each tick that has a type of event for the first time. */
function momentsOf(battle) {
  const world = createWorld({ seed: 1, level: "normal", ...battle });
  const pilot = createPilot("novice", 1);
  const seen = new Set();
  const moments = [];
  while (world.status === "playing" && world.tick < TICKS) {
    step(world, pilot(world));
    if (world.events.some(({ type }) => !seen.has(type))) moments.push(frozenCopyOf(world));
    for (const { type } of world.events) seen.add(type);
  }
  return moments;
}

const battles = BATTLES.map(momentsOf);
const nothing = () => {};
const pupil = { hasHeard: () => false, coached: false, settings: EMPTY_SAVE.settings };

/** Each takes a battle's first world, and gives what reads that one and the rest. */
const READERS = {
  ...Object.fromEntries(PILOTS.map((name) => [`the ${name} pilot`, () => createPilot(name, 1)])),
  async "the view"(first) {
    const { playable, draw } = await showWorld(first);
    return (world) => {
      playable.world = world;
      draw();
    };
  },
  "the sound": () => (world) => world.events.map((event) => cue(event, world, nothing)),
  "the radio": (first) => createRadio(first, new Set(), () => pupil),
  "the save": () => (world) => [checkpointOf(world), exactWorldOf(world)],
  "the X-ray"() {
    const predict = createPathPredictor();
    const draw = new Proxy({}, { get: () => nothing });
    return (world) =>
      drawXray(draw, { world, lag: 0, plane: world.player }, predict(world), world.enemies[0]);
  },
};

test("the rules themselves cannot step a frozen world", () => {
  expect(battles.flat().length).toBeGreaterThan(30);
  expect(() => step(battles[0][0], createPilot("idle", 1)())).toThrow(/read only|not extensible/);
});

test.each(Object.keys(READERS))("%s only reads a world", async (name) => {
  for (const moments of battles) {
    const read = await READERS[name](moments[0]);
    for (const world of moments) expect(() => read(world)).not.toThrow();
  }
});

test("no line outside the simulation assigns to a field of a world", () => {
  const assignment = /^.*\b(world|player|enemy)(\.\w+)+( [-+*/?|]*= |\+\+|--).*$/gm;
  const files = readdirSync("src", { recursive: true }).filter((file) => /^(?!sim\b).*\.tsx?$/.test(file));
  expect(files.flatMap((file) => readFileSync(`src/${file}`, "utf8").match(assignment) ?? [])).toEqual([]);
});
