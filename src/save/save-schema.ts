import * as v from "valibot";
import { boardOf } from "../career/boards.ts";
import { GhostSchema } from "../replay/ghost.ts";
import { ReplaySchema } from "../replay/replay.ts";
import { isDated } from "../replay/run-config.ts";
import {
  BLANK_FILE,
  boardsSchema,
  clamp,
  isObject,
  LEVELS,
  LineupSchema,
  LOSSES,
  MODE_RULES,
  MODES,
  MODULE_SLOTS,
  MODULES,
  OtherBoardsSchema,
  PAINTS,
  PLANES,
  RaceStandingSchema,
  RivalFileSchema,
  TWISTS,
  UPGRADES,
  WEAPONS,
  wholeFrom,
} from "../sim/internal.ts";
import type { Save } from "./save.ts";
import { ACTIONS, DIMMEST, FILTERS, INITIALS_LENGTH, SCHEMES, type Settings } from "./settings.ts";

const MAX_TEXT = 100;
/** Far past what play can reach, yet small enough to fit a table and for a wave of Endless to fit in memory. */
const MAX_STAGE = 999;
const MAX_POINTS = 9_999_999_999;
const MAX_TOTAL = 1e12;
const MAX_LIVES = 99;
const MAX_UPGRADES = 500;
/** The last moment that a `Date` can hold, in ms since 1970. */
const END_OF_TIME = 8.64e15;

const within = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));

/** A slider's steps can add up to a hair past its end, which is no reason to doubt a save. */
const clamped = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(
    v.number(),
    v.transform((value) => clamp(value, low, high)),
  );

/** The name of something in the game. One that has since been taken out gives way to the first that is left. */
const nameAmong = <T extends string>(names: readonly [T, ...T[]]): v.GenericSchema<string, T> =>
  v.pipe(
    text,
    v.transform((name) => names.find((each) => each === name) ?? names[0]),
  );

const text = v.pipe(v.string(), v.maxLength(MAX_TEXT));
const flag = v.boolean();
const count = wholeFrom(0, Number.MAX_SAFE_INTEGER);
const stage = wholeFrom(1, MAX_STAGE);
const points = wholeFrom(0, MAX_POINTS);
const time = within(0, END_OF_TIME);
const date = v.pipe(v.string(), v.isoDate());
const zone = within(-24, 24);
const initials = v.pipe(v.string(), v.maxLength(INITIALS_LENGTH));
const finite = v.pipe(v.number(), v.finite());
const speed = clamped(0.5, 1);
const threat = within(0, 1);
const level = v.picklist(LEVELS);
const mode = v.picklist(MODES.filter((each) => MODE_RULES[each].kept !== "never"));
/** A module that has since been taken out leaves its slot empty. */
const modules = v.pipe(
  v.array(text),
  v.transform((names) =>
    [...new Set(names)].flatMap((name) => MODULES.filter((each) => each === name)).slice(0, MODULE_SLOTS),
  ),
);

/** An upgrade that has since been taken out is left out. */
const upgrades = v.pipe(
  v.optional(v.pipe(v.array(text), v.maxLength(MAX_UPGRADES)), []),
  v.transform((names) => names.flatMap((name) => UPGRADES.filter((each) => each === name))),
);

export const SETTINGS: { [Name in keyof Settings]: v.GenericSchema<unknown, Settings[Name]> } = {
  language: v.nullable(text),
  music: clamped(0, 1),
  effects: clamped(0, 1),
  vibration: flag,
  sensitivity: clamped(1, 2),
  scheme: nameAmong(SCHEMES),
  leftHanded: flag,
  pauseOnLift: flag,
  keys: v.object(v.entriesFromList(ACTIONS, v.array(text))),
  buttons: v.object(v.entriesFromList(ACTIONS, v.array(count))),
  calm: v.nullable(flag),
  highContrast: flag,
  largeText: flag,
  shotBrightness: clamped(DIMMEST, 1),
  groundBrightness: clamped(DIMMEST, 1),
  speed,
  adaptive: flag,
  ghost: flag,
  filter: nameAmong(FILTERS),
  level,
  plane: nameAmong(PLANES),
  modules,
  paint: nameAmong(PAINTS),
  mission: stage,
  alert: stage,
  initials,
};

const score = v.pipe(
  v.object({
    mode,
    level,
    date: v.nullable(date),
    mission: v.optional(stage),
    earlier: v.optional(v.union([v.literal(true), v.literal(2)])),
    points,
    initials,
    stage,
    won: flag,
    loss: v.optional(v.picklist(LOSSES)),
    alert: v.optional(stage),
    plane: text,
    modules: v.array(text),
    seed: finite,
    speed,
    adaptive: flag,
    at: time,
  }),
  v.forward(
    v.check(({ mode, date }) => isDated({ mode }) === (date !== null)),
    ["date"],
  ),
);

/** Any shape that a squadron's field can have. Bounding the depth is what keeps a save writable. */
const squadronField = v.union([
  v.null(),
  flag,
  finite,
  text,
  v.array(v.union([finite, v.array(finite)])),
  v.record(text, finite),
]);

const tally = v.object({
  stage,
  ...v.entriesFromList(["enemies", "kills", "nearMisses", "hits", "deaths", "bestChain", "bonus"], count),
  feats: v.optional(v.record(text, count), {}),
  medals: v.array(text),
  partial: flag,
});

const checkpoint = v.pipe(
  v.object({
    mode,
    level,
    adaptive: flag,
    seed: finite,
    stage,
    wave: count,
    score: points,
    continues: count,
    outcome: v.picklist(["won", ...LOSSES]),
    threat: v.nullable(threat),
    startThreat: v.nullish(threat, null),
    twist: v.fallback(v.nullable(v.picklist(TWISTS)), null),
    lineup: v.fallback(v.nullable(LineupSchema), null),
    cleared: v.array(tally),
    tally: v.nullable(tally),
    continuePoint: v.nullish(v.object({ wave: count, score: points, tally }), null),
    plane: nameAmong(PLANES),
    modules,
    upgrades,
    race: v.nullish(RaceStandingSchema, null),
    lives: wholeFrom(0, MAX_LIVES),
    damage: count,
    hits: count,
    shield: flag,
    bombs: count,
    weapon: nameAmong(WEAPONS),
    power: count,
    wingmen: count,
    rival: v.fallback(RivalFileSchema, BLANK_FILE),
    lasting: v.fallback(OtherBoardsSchema, {}),
    runBoards: v.fallback(boardsSchema("run"), {}),
  }),
  // Daily's seed becomes the date of its score.
  v.forward(
    v.check((run) => v.is(v.nullable(date), boardOf(run).date)),
    ["seed"],
  ),
);

const run = v.object({
  checkpoint,
  exact: v.fallback(v.nullable(v.object({ world: v.string(), version: text, checksum: text })), null),
  replay: v.fallback(v.nullable(ReplaySchema), null),
  logged: v.optional(v.record(text, clamped(0, MAX_TOTAL))),
  earlierTicks: v.optional(v.nullable(count)),
  crashes: count,
  startedAt: time,
  speed,
  toBeat: v.nullable(count),
  ghost: v.fallback(v.optional(GhostSchema), undefined),
  day: v.nullable(v.object({ date, zone })),
  earned: v.object({
    merit: count,
    medals: v.array(text),
    honours: v.fallback(v.array(text), []),
    upgrades: v.fallback(count, 0),
    partial: v.optional(v.boolean()),
  }),
});

export type List =
  "scores" | "medals" | "met" | "studied" | "lessons" | "heard" | "waves" | "replays" | "runs" | "ended";

const storedWave = v.object({ name: text, squadrons: v.array(v.record(text, squadronField)) });
const nemesis = v.object({ title: text, at: time, round: stage, won: flag, alert: v.optional(stage) });
const storedPack = v.object({ name: v.string(), pack: v.string(), nemesis: v.optional(nemesis) });

/** One item of each of a save's lists. */
export const ITEMS: { [Name in List]: v.GenericSchema<unknown, Save[Name][number]> } = {
  scores: score,
  medals: v.object({ stage, level, medal: text }),
  met: text,
  studied: text,
  lessons: text,
  heard: text,
  replays: ReplaySchema,
  runs: run,
  ended: text,
  waves: v.lazy((row) => (isObject(row) && "pack" in row ? storedPack : storedWave)),
};

/** The other parts of a save, each of which is sound or damaged as a whole. */
export const PARTS = {
  stage,
  count,
  flag,
  name: text,
  total: clamped(0, MAX_TOTAL),
  date,
  zone,
  level,
  threat,
  lasting: OtherBoardsSchema,
};
