import * as v from "valibot";
import { localDay, type Today } from "../career/calendar.ts";
import { meritOf } from "../career/ranks.ts";
import { passFor } from "../career/unlocks.ts";
import { migrateLineup, migrateReplay } from "../replay/migrations.ts";
import { BLANK_FILE, dateOfSeed, type Outcome } from "../sim/internal.ts";
import { type Calendar, EMPTY_SAVE, NOTHING_EARNED } from "./save.ts";
import { ITEMS } from "./save-schema.ts";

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

const Version2Run = v.looseObject({
  startedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  checkpoint: v.looseObject({ seed: v.number(), cleared: v.array(v.looseObject({})) }),
});
type Version2Run = v.InferOutput<typeof Version2Run>;

const Recorded = v.looseObject({ world: v.string(), flown: v.looseObject({}) });
const Lineup = v.looseObject({ notes: v.array(v.array(v.number())) });

function outcomeOf({ checkpoint: { lives, cleared, stage } }: Version2Run): Outcome {
  const last = cleared.at(-1);
  if (lives === 0) return "shotDown";
  // A checkpoint moves on from a cleared stage, unless it is the last.
  if (!last || last.stage !== stage) return "left";
  return last.bonus ? "won" : "escaped";
}

function dayOf({ checkpoint: { mode, seed }, startedAt }: Version2Run): Today | null {
  if (mode !== "daily") return null;
  const date = dateOfSeed(seed);
  const began = startedAt === 0 ? { date, zone: 0 } : localDay(new Date(startedAt));
  return began.date === date ? began : null;
}

/** Version 2 kept a run's inputs beside its world, and left the rest of a replay to be worked out. */
function replayOf({ checkpoint, exact, speed, startedAt }: Version2Run): unknown {
  const { mode, level, seed, stage, plane, modules, adaptive, lineup } = checkpoint;
  if (!v.is(Recorded, exact) || !v.is(Lineup, lineup)) return null;
  const terms = {
    ...{ mode, level, seed: seed >>> 0, plane, modules, adaptive },
    ...(mode === "mission" && { stage }),
    lineup: { ...lineup, notes: lineup.notes.filter(([atStage]) => atStage !== 0) },
  };
  const left = exact.world.includes('"status":"playing"');
  return migrateReplay({ ...exact.flown, terms, rules: exact.rules, speed, at: startedAt, left });
}

/** Its world was laid out differently, so it goes on from its inputs or its checkpoint. */
const toVersion3Run = (run: Version2Run): unknown => ({
  ...run,
  checkpoint: {
    ...run.checkpoint,
    lasting: {},
    runBoards: {},
    outcome: outcomeOf(run),
    lineup: migrateLineup(run.checkpoint.lineup),
  },
  exact: null,
  replay: replayOf(run),
  day: dayOf(run),
  earned: { ...NOTHING_EARNED, partial: true },
});

/** The rank that opened each of two modes in version 2, and the merit that it asked. */
const MODE_RANKS = [
  { mode: "rush", rank: 6, merit: 355 },
  { mode: "loop", rank: 26, merit: 1330 },
];

const Career = v.looseObject({ honours: v.array(v.unknown()) });
const MeritSources = v.object({
  medals: v.array(ITEMS.medals),
  career: v.object({
    honours: v.array(v.string()),
    logs: v.array(v.object({ device: v.string(), totals: v.record(v.string(), v.number()) })),
  }),
});

/** Whoever had a mode by rank keeps it, now that a win opens it. */
function careerWithPasses(old: RawSave): unknown {
  const { career } = old;
  if (!v.is(Career, career)) return career;
  const { success, output } = v.safeParse(MeritSources, old);
  const held = success
    ? meritOf({ ...EMPTY_SAVE, ...output, career: { ...EMPTY_SAVE.career, ...output.career } })
    : 0;
  const opened = MODE_RANKS.filter(({ rank, merit }) => Number(career.rank) >= rank || held >= merit);
  return { ...career, honours: [...career.honours, ...opened.map(({ mode }) => passFor(mode))] };
}

const EndlessScore = v.looseObject({ mode: v.literal("endless") });

/** Endless was another game, with no draft. One from version 1 stays on its own board, so that neither pushes out the other. */
const migrateScore = (score: unknown): unknown =>
  v.is(EndlessScore, score) ? { earlier: 2, ...score } : score;

/** Version 2 had room for one run, and did not remember those that had ended. */
function toVersion3({ run, scores, replays, ...old }: RawSave): RawSave {
  return {
    ...old,
    scores: Array.isArray(scores) ? scores.map(migrateScore) : scores,
    replays: Array.isArray(replays) ? replays.map(migrateReplay) : replays,
    runs: run === null ? [] : [v.is(Version2Run, run) ? toVersion3Run(run) : run],
    career: careerWithPasses(old),
    ended: [],
    lasting: {},
    lessons: [],
  };
}

/** The step at index n turns a save of version n + 1 into one of the next version. */
const STEPS = [toVersion2, toVersion3];

/** A tab of the older release may still be adding to this device's log, so a migrated save starts a log of its own. */
export const migrate = (save: RawSave, version: number): RawSave =>
  STEPS.slice(version - 1).reduce((older, step) => ({ ...step(older), device: undefined }), save);

/** A row of the archive, which came with version 2. */
export function migrateRow(table: string, row: unknown, version = 2): unknown {
  if (version >= 3 || table === "waves") return row;
  return table === "replays" ? migrateReplay(row) : migrateScore(row);
}
