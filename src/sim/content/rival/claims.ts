/** What Vixen can say of a player, and how much it takes to convince her. */
import { predictor } from "../../ai/index.ts";
import { type RivalFile, TOPICS, type Topic, timesNoted } from "./file.ts";

/** How many times the player has done a thing, out of how many chances. */
export interface Evidence {
  times: number;
  chances: number;
}

interface Claim {
  /** She makes only one claim about each subject. */
  subject: string;
  /** The most often that a player with no such habit is taken to do it. */
  luck: number | ((file: RivalFile) => number);
  /** Since the habit last changed. */
  evidence(file: RivalFile): Evidence;
  /** Y for each time that the player did it and N for each other, if each was a fresh choice. */
  choices?(file: RivalFile): string;
  /** Most players have it, so she names it last, and stakes less on it. */
  isCommon?: boolean;
}

function evidenceIn(counts: Record<string, number>, outcome: string): Evidence {
  const chances = Object.values(counts).reduce((total, count) => total + count);
  return { times: counts[outcome] as number, chances };
}

/** A claim about where the plane is. */
const seen = (topic: Topic, outcome: string, luck: number): Claim => ({
  subject: topic,
  luck,
  evidence: (file) => evidenceIn(TOPICS[topic].count(file[topic]), outcome),
});

const noted = (topic: Topic, outcome: string, luck: number, subject: string = topic): Claim => ({
  ...seen(topic, outcome, luck),
  subject,
  choices: (file) => [...file[topic]].map((letter) => (letter === outcome ? "Y" : "N")).join(""),
});

const YES_OR_NO = predictor({ outcomes: "YN" });

/** A claim that rests on a string of Y and N which is made from the notes on breaks. */
const aboutBreaks = (luck: number, made: (dodge: string) => string): Claim => ({
  subject: "dodge",
  luck,
  evidence: ({ dodge }) => evidenceIn(YES_OR_NO.count(made(dodge)), "Y"),
  choices: ({ dodge }) => made(dodge),
});

const switchesIn = (notes: string): string =>
  [...notes.slice(1)].map((letter, before) => (letter === notes[before] ? "N" : "Y")).join("");

const climbsOn = ({ climb }: RivalFile, cue: string): Evidence =>
  evidenceIn(TOPICS.climb.count(climb, cue), "Y");

const common = (claim: Claim): Claim => ({ ...claim, isCommon: true });

/** By their stable names, in the order in which she would rather make them. */
export const CLAIMS = {
  "sits-left": seen("seat", "L", 0.38),
  "sits-right": seen("seat", "R", 0.38),
  "breaks-left": noted("dodge", "L", 0.52),
  "breaks-right": noted("dodge", "R", 0.52),
  alternates: aboutBreaks(0.53, switchesIn),
  "flies-high": seen("height", "H", 0.42),
  "hugs-bottom": seen("height", "B", 0.42),
  "rushes-reloads": noted("rush", "Y", 0.12),
  "bombs-barrages": noted("bomb", "Y", 0.15),
  "freezes-when-hit": noted("hurt", "K", 0.35),
  "backs-off-when-hit": noted("hurt", "B", 0.3),
  "charges-when-hit": noted("hurt", "A", 0.35),
  "doubles-back": noted("next", "B", 0.6),
  "small-first": noted("target", "S", 0.52),
  "breaks-inward": noted("room", "I", 0.59, "dodge"),
  "keeps-a-rhythm": aboutBreaks(0.58, TOPICS.dodge.record),
  "climbs-for-stars": common({
    subject: "climb",
    // As often as the player climbs for nothing, and then some.
    luck(file) {
      const { times, chances } = climbsOn(file, "e");
      return Math.min(0.95, (times + 1) / (chances + 2) + 0.25);
    },
    evidence: (file) => climbsOn(file, "s"),
  }),
  "big-first": common(noted("target", "B", 0.57)),
  "stays-out": common(noted("next", "S", 0.63)),
  "sits-middle": common(seen("seat", "M", 0.56)),
  "chases-supplies": common(noted("supply", "Y", 0.68)),
  "flies-low": common(seen("height", "L", 0.66)),
} satisfies Record<string, Claim>;

export type ClaimName = keyof typeof CLAIMS;
const CLAIM_NAMES = Object.keys(CLAIMS) as ClaimName[];

/** A file may hold the name of a claim that a later release added. */
export const isClaimName = (name: string): name is ClaimName => Object.hasOwn(CLAIMS, name);

/** She guesses, and is sure, once luck would give her evidence less often than this. She looks often, so both are strict. */
const DOUBT = { guess: 0.004, sure: 0.001 };
/** Something that is done less often than this is no habit, however rare it is in others. */
const MOSTLY = 0.55;
/**
 * Five claims rest on the way that the player breaks, so a tossed coin has five tries at a lucky start. She weighs
 * them as if she had seen this many more breaks go against her, which ends a short streak and hardly dents a habit.
 */
const CONTRARY_BREAKS = 1;

export interface Belief extends Evidence {
  claim: ClaimName;
  isSure: boolean;
}

/** The binomial tail: how likely luck alone is to give at least so many. `**` would differ between engines. */
export function chanceOfAtLeast(times: number, trials: number, chance: number): number {
  let term = 1;
  for (let trial = 0; trial < trials; trial++) term *= chance;
  let total = 0;
  for (let exactly = trials; exactly >= times; exactly--) {
    total += term;
    term *= (exactly / (trials - exactly + 1)) * ((1 - chance) / chance);
  }
  return total;
}

const luckFor = ({ luck }: Claim, file: RivalFile): number => (typeof luck === "number" ? luck : luck(file));

export function beliefIn(file: RivalFile, claim: ClaimName, mostDoubt = DOUBT.guess): Belief | undefined {
  const { times, chances } = CLAIMS[claim].evidence(file);
  if (times <= MOSTLY * chances) return undefined;
  const trials = chances + (CLAIMS[claim].subject === "dodge" ? CONTRARY_BREAKS : 0);
  const doubt = chanceOfAtLeast(times, trials, luckFor(CLAIMS[claim], file));
  return doubt < mostDoubt ? { claim, times, chances, isSure: doubt < DOUBT.sure } : undefined;
}

/** All that she believes, the most telling first. */
export function beliefsIn(file: RivalFile, mostDoubt = DOUBT.guess): Belief[] {
  const bySubject = new Map<string, Belief>();
  for (const claim of CLAIM_NAMES) {
    const { subject } = CLAIMS[claim];
    const belief = !bySubject.has(subject) && beliefIn(file, claim, mostDoubt);
    if (belief) bySubject.set(subject, belief);
  }
  return [...bySubject.values()];
}

/** Whether a claim no longer holds even half the time. */
export function hasLapsed(file: RivalFile, claim: ClaimName): boolean {
  const { times, chances } = CLAIMS[claim].evidence(file);
  return 2 * times < chances;
}

/** The latest choices must go against a habit by so many, and be so many times likelier if it has been turned round. */
const TURN = { lead: 3, odds: 30, latest: 12 };

/** Whether the player has just turned a habit round. She knows what to look for, so this is quicker than her forgetting. */
export function hasTurned(file: RivalFile, claim: ClaimName): boolean {
  const choices = CLAIMS[claim].choices?.(file) ?? "";
  const earlier = choices.slice(0, -TURN.lead);
  const oddsOfHabit = (timesNoted(earlier, "Y") + 1) / (timesNoted(earlier, "N") + 1);
  let [lead, odds] = [0, 1];
  for (const choice of [...choices.slice(-TURN.latest)].reverse()) {
    lead += choice === "N" ? 1 : -1;
    odds *= choice === "N" ? oddsOfHabit : 1 / oddsOfHabit;
    if (lead >= TURN.lead && odds >= TURN.odds) return true;
  }
  return false;
}

/** The choices by which she rates a player. Of the others, she could be right by always saying the same of everyone. */
const RATED: Topic[] = ["seat", "dodge", "room", "next", "target", "hurt"];

/** How many of the player's choices she could have predicted from those before. */
export function predictabilityIn(file: RivalFile): Evidence {
  const record = RATED.map((topic) => TOPICS[topic].record(file[topic])).join("");
  return { times: timesNoted(record, "Y"), chances: record.length };
}
