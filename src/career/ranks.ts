/** Merit, the ranks that it earns, and what they open. */

import type { PlayerProgress, Save } from "../save/save.ts";
import {
  LEVELS,
  type Level,
  type Message,
  type Module,
  msg,
  msgIn,
  type Paint,
  type Phrase,
  type Plane,
  range,
  sum,
} from "../sim/internal.ts";
import { HONOURS } from "./honours.ts";
import { totalOf } from "./totals.ts";
import { isModeOpen, type Unlock } from "./unlocks.ts";

export interface Rank {
  /** From 0, which everyone has. */
  number: number;
  title: Message;
  /** Its place among `GRADES`, from 0. */
  grade: number;
  merit: number;
  /** A plane or a module first, and then any paint. The higher ranks are for their own sake. */
  opens: Unlock[];
}

const GRADES = [
  msgIn("a rank", "Cadet"),
  msgIn("a rank", "Flyer"),
  msgIn("a rank", "Sergeant"),
  msgIn("a rank", "Ensign"),
  msgIn("a rank", "Captain"),
  msgIn("a rank", "Major"),
  msgIn("a rank", "Colonel"),
  msgIn("a rank", "General"),
  msgIn("a rank", "Marshal"),
];
const STEPS = ["I", "II", "III"];

const plane = (name: Plane): Unlock => ({ kind: "plane", name });
const module = (name: Module): Unlock => ({ kind: "module", name });
const paint = (name: Paint): Unlock => ({ kind: "paint", name });

/**
 * The merit that each rank asks beyond the one before, and what it opens. A save keeps its rank, so never move a thing
 * to a later one.
 */
const LADDER: [merit: number, ...opens: Unlock[]][] = [
  [15, module("magnet")],
  [55, plane("swift"), paint("jade")],
  [50, module("tailgun")],
  [45, module("armour"), paint("ember")],
  [45, module("overdrive"), paint("glacier")],
  [45, plane("manta"), paint("hornet")],
  [40, module("shotgun"), paint("midnight")],
  [40, module("failsafe"), paint("desert")],
  [40, module("tripod"), paint("arctic")],
  [35, plane("hydra"), paint("lagoon")],
  [35, module("escort"), paint("racer")],
  [35, module("salvage"), paint("phoenix")],
  [35, module("capacitor"), paint("gilded")],
  ...range(13).map((): [number] => [60]),
];

export const RANKS: Rank[] = [[0] as [number], ...LADDER].map(([, ...opens], number) => {
  const [grade, step] = [Math.floor(number / STEPS.length), number % STEPS.length];
  const merit = sum(LADDER.slice(0, number).map(([more]) => more));
  // Translators: A rank, as in "Cadet II".
  const title = msg("{grade} {step}", { grade: GRADES[grade] as Phrase, step: STEPS[step] as string });
  return { number, title, grade, merit, opens };
});

export const MEDAL_MERIT: Record<Level, number> = { easy: 10, normal: 15, hard: 20, ace: 25 };

/** Each medal pays once, for the hardest level on which it is held. One that the game no longer has still pays. */
function medalMerit({ medals }: PlayerProgress): number {
  const easiestFirst = medals.toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  return sum([
    ...new Map(
      easiestFirst.map(({ stage, medal, level }) => [`${stage} ${medal}`, MEDAL_MERIT[level]]),
    ).values(),
  ]);
}

export const meritBySource = (save: PlayerProgress): Record<"medals" | "honours" | "feats", number> => ({
  medals: medalMerit(save),
  honours: sum(HONOURS.map(({ name, merit }) => (save.career.honours.includes(name) ? merit : 0))),
  feats: totalOf(save.career, "featMerit"),
});

export const meritOf = (save: PlayerProgress): number => sum(Object.values(meritBySource(save)));

/** A rank that has been taken up is kept, whatever it has come to cost since. */
export function rankOf(save: PlayerProgress): Rank {
  const earned = meritOf(save);
  return RANKS.findLast(({ number, merit }) => merit <= earned || number <= save.career.rank) as Rank;
}

/** The ranks that have been earned since the player last took off. */
export const promotionsOf = (save: PlayerProgress): Rank[] =>
  RANKS.slice(save.career.rank + 1, rankOf(save).number + 1);

export const withRankTakenUp = (save: Save): Save => ({
  ...save,
  career: { ...save.career, rank: Math.max(save.career.rank, rankOf(save).number) },
});

/** Undefined for what is open from the start. */
export const rankThatOpens = (kind: Unlock["kind"], name: string): Rank | undefined =>
  RANKS.find(({ opens }) => opens.some((each) => each.kind === kind && each.name === name));

export function isOpen(save: PlayerProgress, kind: Unlock["kind"], name: string): boolean {
  if (kind === "mode") return isModeOpen(save.career, name);
  return (rankThatOpens(kind, name)?.number ?? 0) <= rankOf(save).number;
}
