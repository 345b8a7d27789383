import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createRateLimiter, cue } from "../../src/audio/cues.ts";
import { EFFECTS } from "../../src/audio/effects.ts";
import { createWorld } from "../../src/sim/create.ts";
import { draftShare } from "../../src/sim/internal.ts";
import { SUPPLIES, TELLS, WEAPONS } from "../../src/sim/names.ts";

const SILENT = ["branch", "crowded", "escape", "lost", "ram", "spawn", "stageClear", "state", "wave", "won"];

/** The strings of the unions that `pattern` captures in a source file, so that a new one cannot be missed. */
function declared(file, pattern) {
  const source = readFileSync(new URL(`../../src/sim/${file}`, import.meta.url), "utf8");
  return [...source.matchAll(pattern)].flatMap(([, union]) => union.match(/(?<=(^|\| )")\w+/g));
}

function heard(event, kills = 0, tick = 0) {
  const world = createWorld({ seed: 1, level: "normal" });
  world.chain.kills = kills;
  world.tick = tick;
  const usual = {
    x: 120,
    kind: "gnat",
    weapon: "spread",
    size: 0,
    supply: "power",
    bonus: "cancel",
    tell: "alert",
    trick: "dive",
  };
  const played = [];
  cue({ ...usual, ...event }, world, (name, pan, semitones) => played.push({ name, pan, semitones }));
  for (const { name } of played) expect(EFFECTS).toHaveProperty(name);
  return played;
}

const differentEffects = (events) => new Set(events.map((event) => heard(event)[0].name)).size;

test("every type of event is sounded, but for those meant to be silent", () => {
  const types = declared("events.ts", /type: ("[^;}]+)/g);
  expect(types.length).toBeGreaterThan(20);
  expect(types.filter((type) => heard({ type }).length === 0).sort()).toEqual(SILENT);
});

test("each weapon, tell and size of explosion has its own sound", () => {
  expect(differentEffects(TELLS.map((tell) => ({ type: "tell", tell })))).toBe(TELLS.length);
  expect(differentEffects(WEAPONS.map((weapon) => ({ type: "shot", weapon })))).toBe(WEAPONS.length);
  const kills = ["gnat", "hunter", "bomber", "overlord"].map((kind) => heard({ type: "kill", kind })[0].name);
  expect(kills).toEqual(["smallKill", "mediumKill", "largeKill", "bossKill"]);
});

test("beams, attacks, transformations, splits and the bonuses for an attack sound like nothing else", () => {
  const events = [
    ...["beamWarning", "beam", "attack", "transform", "phase"].map((type) => ({ type })),
    ...["split", "volley"].flatMap((type) => [1, 12].map((bullets) => ({ type, bullets }))),
    ...["swift", "flawless", "formation", "outwitted", "cancel", "feat"].map((bonus) => ({
      type: "bonus",
      bonus,
    })),
    { type: "tell", tell: "charge" },
  ];
  expect(differentEffects(events)).toBe(events.length);
});

test("each supply has its own sound, and the weapons share one", () => {
  const pickups = SUPPLIES.map((supply) => ({ type: "pickup", supply }));
  expect(differentEffects(pickups)).toBe(SUPPLIES.length - WEAPONS.length + 1);
});

test("a sound comes from where it happened, and never from one side alone", () => {
  expect([-50, 0, 120, 240].map((x) => heard({ type: "hit", x })[0].pan)).toEqual([-0.7, -0.7, 0, 0.7]);
});

test("a chain rises with each kill, and stays within two octaves", () => {
  const pitch = (kills) => heard({ type: "kill" }, kills)[1].semitones;
  for (let kills = 3; kills <= 24; kills++) expect(pitch(kills)).toBeGreaterThan(pitch(kills - 1));
  for (let kills = 25; kills < 60; kills++) expect(pitch(kills)).toBeLessThanOrEqual(24);
});

test("no two shots in a row have the same pitch", () => {
  const pitches = [6, 12, 18, 24, 30].map((tick) => heard({ type: "shot" }, 0, tick)[0].semitones);
  expect(new Set(pitches).size).toBe(pitches.length);
});

test.each([1, 3])(
  "stars that come %i at a time climb as a draft's bar fills, and it rings as it is filled",
  (stars) => {
    const world = createWorld({ mode: "arms-race", seed: 1, level: "normal" });
    world.events = Array.from({ length: stars }, () => ({ type: "star", x: 120 }));
    const [pitches, shares, rings] = [[], [], []];
    for (let tick = 0; tick < 200; tick++) {
      world.race.stars += stars;
      shares.push(draftShare(world));
      cue(world.events[0], world, (name, _, pitch) =>
        name === "star" ? pitches.push(pitch) : rings.push(tick),
      );
    }
    expect(rings).toEqual([shares.indexOf(1)]);
    expect(pitches).toEqual(pitches.toSorted((a, b) => a - b));
    expect(pitches.at(-1) - pitches[0]).toBeGreaterThanOrEqual(12);
  },
);

test("an effect waits out its gap, and holds no other back", () => {
  const admits = createRateLimiter();
  expect([0, 0, 0.03, 0.1].map((seconds) => admits("hit", seconds))).toEqual([true, false, false, true]);
  expect(admits("carpet", 0.1)).toBe(true);
});
