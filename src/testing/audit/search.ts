/**
 * Looks for a routine that gets through. It draws some at random and then breeds from those that got furthest.
 * What gets through on the search's own seeds may be lucky, so it counts only if it does so on fresh ones too.
 */
import type { Routine } from "../../pilots/routine.ts";
import { best, inEnglish, pick, type Rng, random, range } from "../../sim/internal.ts";
import type { Course, Outcome } from "./course.ts";
import { describeRoutine } from "./describe.ts";
import type { Attempt } from "./report.ts";
import type { Settings } from "./settings.ts";
import { drawRoutine, type Kind, kindOf, mutate } from "./space.ts";

/** How many routines of each kind are tried, at an effort of 1. A run takes a hundred times as long to fly. */
const ROUTINES = {
  encounter: { still: 30, blind: 90, cheeky: 40 },
  run: { still: 6, blind: 60, cheeky: 20 },
};
/** A routine must get through on this many seeds before it is tried on fresh ones. */
const SEARCH_SEEDS = 2;
/** This share of the search is all random draws, and so is this share of the rest. */
const EXPLORING = { first: 0.4, later: 0.2 };
const PARENTS = 4;
/** A search in which something has won half its fresh seeds is close, and goes on this many times as long. */
const OVERTIME = 2.5;
/** The first of the seeds that neither the seats nor the search have flown. */
const FRESH_SEEDS = 1_000_000;
/** More rounds than any search has routines. */
const SECOND_ROUNDS = 100_000;

const routinesToTry = ({ isRun }: Course, kind: Kind, effort: number): number =>
  Math.ceil(effort * ROUTINES[isRun ? "run" : "encounter"][kind]);

const flyOn = (course: Course, routine: Routine, seed: number): Outcome =>
  course.flyRoutine(routine, { seed, limit: course.isRun ? "lost" : "hurt" });

/** A subject that never ends cannot be won, but it can be sat out unhurt. */
const isWin = ({ end }: Outcome, { isRun }: Course): boolean =>
  end === "through" || (end === "timeUp" && !isRun);

export const isExploit = ({ wins, trials }: Attempt, { reliability }: Settings): boolean =>
  wins >= reliability * trials;

/** Flies a routine on fresh seeds, until it has lost too often to be an exploit. Each `round` has seeds of its own. */
export function tryOut(
  course: Course,
  routine: Routine,
  { trials, reliability }: Settings,
  round = 0,
): Attempt {
  const seeds = trials > 0 ? range(trials).map((index) => FRESH_SEEDS + round * trials + index) : [0];
  const outcomes: Outcome[] = [];
  let losses = 0;
  for (const seed of seeds) {
    const outcome = flyOn(course, routine, seed);
    outcomes.push(outcome);
    if (!isWin(outcome, course) && seeds.length - ++losses < reliability * seeds.length) break;
  }
  const shown = outcomes.find((each) => isWin(each, course)) ?? best(outcomes, ({ progress }) => progress);
  return {
    kind: kindOf(routine),
    description: describeRoutine(routine)
      .map((sentence) => inEnglish(sentence))
      .join(" "),
    routine,
    wins: outcomes.length - losses,
    trials: outcomes.length,
    stage: Math.max(...outcomes.map(({ stage }) => stage)),
    flight: (shown as Outcome).flight,
  };
}

interface Candidate {
  routine: Routine;
  /** The seeds that it got through on, and how far it got on the next. */
  fitness: number;
  attempt?: Attempt;
}

function judge(course: Course, routine: Routine, settings: Settings, round: number): Candidate {
  const seeds = settings.trials > 0 ? SEARCH_SEEDS : 1;
  for (let seed = 0; seed < seeds; seed++) {
    const outcome = flyOn(course, routine, seed);
    if (!isWin(outcome, course)) return { routine, fitness: seed + outcome.progress };
  }
  const attempt = tryOut(course, routine, settings, round);
  if (course.isRun || settings.trials === 0 || !isExploit(attempt, settings))
    return { routine, fitness: seeds + attempt.wins, attempt };
  // An encounter's search tries out so many routines that one of them passes once by luck.
  const again = tryOut(course, routine, settings, SECOND_ROUNDS + round);
  const [wins, trials] = [attempt.wins + again.wins, attempt.trials + again.trials];
  const both = isExploit(again, settings) ? { ...attempt, wins, trials } : again;
  return { routine, fitness: seeds + wins, attempt: both };
}

export interface Search {
  kind: Kind;
  rng: Rng;
  /** Routines to try before any is drawn. */
  leads: Routine[];
  onProgress(share: number): void;
}

/** Gives the first exploit of a kind or, if there is none, the routine that came nearest. */
export function search(
  course: Course,
  settings: Settings,
  { kind, rng, leads, onProgress }: Search,
): Attempt {
  const budget = routinesToTry(course, kind, settings.effort);
  const tried = new Set<string>();
  let parents: Candidate[] = [];

  function next(): Routine {
    const isExploring = tried.size < EXPLORING.first * budget || random(rng) < EXPLORING.later;
    if (isExploring) return leads[tried.size] ?? drawRoutine(rng, kind, course.isRun);
    return mutate(rng, pick(rng, parents).routine, course.isRun);
  }

  const isClose = ({ attempt }: Candidate): boolean => !!attempt && 2 * attempt.wins >= attempt.trials;
  const hasTime = (): boolean => tried.size < budget * (parents.some(isClose) ? OVERTIME : 1);

  for (let routine = next(); hasTime(); routine = next()) {
    const key = JSON.stringify(routine);
    if (kindOf(routine) !== kind || tried.has(key)) continue;
    onProgress(Math.min(1, tried.size / budget));
    tried.add(key);
    const candidate = judge(course, routine, settings, tried.size);
    if (candidate.attempt && isExploit(candidate.attempt, settings)) return candidate.attempt;
    parents = [...parents, candidate].sort((a, b) => b.fitness - a.fitness).slice(0, PARENTS);
  }
  const { routine, attempt } = parents[0] as Candidate;
  return attempt ?? tryOut(course, routine, settings);
}
