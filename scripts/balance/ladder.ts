/** Whether the director spares those who struggle, and lets skill pay, for pilots drawn from the ladder. */
import { LADDER, type LadderName, RUNG_NAMES, STYLE_NAMES } from "../../src/pilots/ladder.ts";
import { LEVELS, type Level } from "../../src/sim/internal.ts";
import { type Cell, hitsAMinute, type Outcome, run, scoreOf, winsOf } from "./runs.ts";
import type { Section } from "./section.ts";
import { isRising, percent } from "./statistics.ts";
import { type Aim, table } from "./tables.ts";

/** A pilot that takes more hits a minute than this at a fixed threat is struggling. */
const STRUGGLING = 2;

const PILOTS = ["novice", ...LADDER] as const;
const OTHER_LEVELS = LEVELS.filter((level) => level !== "normal");

interface Sample {
  /** On normal. */
  pairs: { pilot: Cell["pilot"]; fixed: Outcome; adapted: Outcome }[];
  /** For each rung, weakest first. */
  rungs: Partial<Record<Level, Outcome[]>>;
}

/** The styles take the seeds in turn, and so do the levels other than normal. */
function measure(seed: number): Sample {
  const style = STYLE_NAMES[seed % STYLE_NAMES.length];
  const pilots = RUNG_NAMES.map((rung) => `${rung} ${style}` as LadderName);
  const levels: Level[] = ["normal", OTHER_LEVELS[seed % OTHER_LEVELS.length] as Level];
  return {
    pairs: ["novice" as const, ...pilots].map((pilot) => ({
      pilot,
      fixed: run({ pilot, level: "normal", adaptive: false }, seed),
      adapted: run({ pilot, level: "normal" }, seed),
    })),
    rungs: Object.fromEntries(
      levels.map((level) => [level, pilots.map((pilot) => run({ pilot, level }, seed))]),
    ),
  };
}

const summary = (runs: Outcome[]): string => `${percent(winsOf(runs))}, ${Math.round(scoreOf(runs) / 1000)}`;

/** Two rungs may tie in wins only where neither can do better, or neither worse. */
const winsRise = (wins: number[]): boolean =>
  wins.every((share, index) => {
    const below = wins[index - 1] ?? -1;
    return share > below || (share === below && (share === 0 || share === 1));
  });

function report(samples: Sample[]): { tables: string[]; aims: Aim[] } {
  const pilots = PILOTS.map((name) => {
    const pairs = samples.flatMap(({ pairs }) => pairs.filter(({ pilot }) => pilot === name));
    const [fixed, adapted] = [pairs.map(({ fixed }) => fixed), pairs.map(({ adapted }) => adapted)];
    return { name, fixed, adapted, share: hitsAMinute(adapted) / hitsAMinute(fixed) };
  });
  const levels = LEVELS.filter((level) => samples.some(({ rungs }) => rungs[level])).map((level) => ({
    level,
    rungs: RUNG_NAMES.map((_, index) => samples.flatMap(({ rungs }) => rungs[level]?.[index] ?? [])),
  }));
  const struggling = pilots.filter(({ fixed }) => hitsAMinute(fixed) > STRUGGLING);
  const flat = levels.filter(({ rungs }) => !winsRise(rungs.map(winsOf)) || !isRising(rungs.map(scoreOf)));
  return {
    tables: [
      table(
        ["Pilot, on normal", "Hits a minute, fixed", "Hits a minute, adapted", "Won, fixed", "Won, adapted"],
        pilots.map(({ name, fixed, adapted }) => [
          name,
          ...[fixed, adapted].map((runs) => hitsAMinute(runs).toFixed(2)),
          ...[fixed, adapted].map((runs) => percent(winsOf(runs))),
        ]),
      ),
      table(
        ["Won, and score in thousands", ...RUNG_NAMES.map((rung) => `${rung} rung`)],
        levels.map(({ level, rungs }) => [level, ...rungs.map(summary)]),
      ),
    ],
    aims: [
      {
        aim: `Each pilot with over ${STRUGGLING} hits a minute at a fixed threat takes at most two thirds as many with adaptation`,
        found: struggling.map(({ name, share }) => `${name} ${percent(share)}`).join(", "),
        met: struggling.length > 0 && struggling.every(({ share }) => share <= 2 / 3),
      },
      {
        aim: "Wins and score rise from rung to rung, on every level",
        found: flat.length
          ? `not on ${flat.map(({ level }) => level).join(", ")}`
          : `on all ${levels.length}`,
        met: flat.length === 0,
      },
    ],
  };
}

export const ladder: Section<Sample> = { name: "ladder", measure, report };
