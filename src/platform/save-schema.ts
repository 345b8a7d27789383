import * as v from "valibot";
import { clamp } from "../sim/math/scalar.ts";
import { LEVELS, MEDALS, MODES, PLANES, WEAPONS } from "../sim/names.ts";
import { SAVE_FORMAT, SAVE_VERSION, type Save } from "./save.ts";
import { ACTIONS, DEFAULT_SETTINGS, FILTERS, SCHEMES, type Settings } from "./settings.ts";

const MAX_TEXT = 100;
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

const wholeFrom = (low: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(low));

/** The name of something in the game. One that has since been taken out gives way to the first that is left. */
const nameAmong = <T extends string>(names: readonly [T, ...T[]]): v.GenericSchema<string, T> =>
  v.pipe(
    text,
    v.transform((name) => names.find((each) => each === name) ?? names[0]),
  );

const text = v.pipe(v.string(), v.maxLength(MAX_TEXT));
const flag = v.boolean();
const count = wholeFrom(0);
const stage = wholeFrom(1);
const finite = v.pipe(v.number(), v.finite());
const speed = clamped(0.5, 1);
const level = v.picklist(LEVELS);
const mode = v.picklist(MODES.filter((each) => each !== "scene"));

/** A setting that a save lacks takes its default, so a new setting needs no new version. */
const settings: v.GenericSchema<unknown, Settings> = v.pipe(
  v.looseObject({}),
  v.transform((stored): object => ({ ...DEFAULT_SETTINGS, ...stored })),
  v.object({
    music: clamped(0, 1),
    effects: clamped(0, 1),
    vibration: flag,
    sensitivity: clamped(1, 2),
    scheme: nameAmong(SCHEMES),
    leftHanded: flag,
    pauseOnLift: flag,
    keys: v.object(v.entriesFromList(ACTIONS, v.array(text))),
    calm: v.nullable(flag),
    highContrast: flag,
    speed,
    adaptive: flag,
    filter: nameAmong(FILTERS),
    level,
    plane: nameAmong(PLANES),
    initials: text,
  }) as v.GenericSchema<object, Settings>,
);

const score = v.object({
  mode,
  level,
  date: v.nullable(v.pipe(v.string(), v.isoDate())),
  points: count,
  initials: text,
  stage,
  won: flag,
  plane: text,
  seed: finite,
  speed,
  adaptive: flag,
  at: within(0, END_OF_TIME),
});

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
  medals: v.array(v.picklist(MEDALS)),
  partial: flag,
});

const run = v.object({
  checkpoint: v.object({
    mode,
    level,
    adaptive: flag,
    seed: finite,
    stage,
    wave: count,
    score: count,
    continues: count,
    plane: nameAmong(PLANES),
    lives: within(0, 99),
    bombs: count,
    weapon: nameAmong(WEAPONS),
    power: count,
    wingmen: count,
    threat: v.optional(v.nullable(within(0, 1)), null),
    cleared: v.optional(v.array(tally), []),
    tally: v.optional(v.nullable(tally), null),
    damage: v.optional(count, 0),
    hits: v.optional(count, 0),
    shield: v.optional(flag, false),
  }),
  exact: v.fallback(v.nullable(v.object({ world: v.string(), rules: text, checksum: text })), null),
  crashes: count,
  speed,
  toBeat: v.nullable(count),
});

/** Each part is checked alone, so that damage to one leaves the others usable. */
export const SAVE_PARTS: { [Part in keyof Save]: v.GenericSchema<unknown, Save[Part]> } = {
  format: v.literal(SAVE_FORMAT),
  version: v.literal(SAVE_VERSION),
  settings,
  scores: v.array(score),
  medals: v.array(v.object({ stage, level, medal: text })),
  reached: v.object({ stage, boss: count }),
  met: v.array(text),
  coached: flag,
  waves: v.array(v.object({ name: text, squadrons: v.array(v.record(text, squadronField)) })),
  run: v.nullable(run),
};
