import * as v from "valibot";
import { BLANK_FILE } from "../sim/internal.ts";
import { type Calendar, EMPTY_SAVE } from "./save.ts";

/** A save as it was parsed. Nothing in it has been checked yet. */
export type RawSave = Record<string, unknown>;

/** Version 1's four levels of power, on the scale of ten. A run resumes with no more than its stage allows. */
const POWERS: Record<string, number> = { 2: 3, 3: 5, 4: 10 };

const Run = v.looseObject({ checkpoint: v.looseObject({}) });

const DailyScore = v.looseObject({ date: v.pipe(v.string(), v.isoDate()) });

/** Version 1 went by the date in UTC. */
const calendarOf = (scores: unknown): Calendar =>
  Object.fromEntries([scores].flat().flatMap((score) => (v.is(DailyScore, score) ? [[score.date, 0]] : [])));

/** Version 1 had no rival or career, and kept neither when a run began, nor its threat, tallies or damage. */
function toVersion2(old: RawSave): RawSave {
  const { run } = old;
  const scores = Array.isArray(old.scores)
    ? old.scores.map((score) => ({ ...score, modules: [], earlier: true }))
    : old.scores;
  const save = {
    ...old,
    scores,
    rival: BLANK_FILE,
    studied: old.met,
    replays: [],
    calendar: calendarOf(old.scores),
    career: EMPTY_SAVE.career,
  };
  if (!v.is(Run, run)) return save;
  const unknown = {
    threat: null,
    twist: null,
    lineup: null,
    cleared: [],
    tally: null,
    damage: 0,
    hits: 0,
    shield: false,
    modules: [],
    power: POWERS[Number(run.checkpoint.power)] ?? run.checkpoint.power,
    rival: BLANK_FILE,
  };
  return { ...save, run: { ...run, startedAt: 0, checkpoint: { ...run.checkpoint, ...unknown } } };
}

/** The step at index n turns a save of version n + 1 into one of the next version. */
const STEPS = [toVersion2];

export const migrate = (save: RawSave, version: number): RawSave =>
  STEPS.slice(version - 1).reduce((migrated, step) => step(migrated), save);
