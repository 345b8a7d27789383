/** What the rival concludes from its notes on the player. */
import { blackboard, type World } from "../../ai/index.ts";

type File = World["rival"];
export type Topic = Exclude<keyof File, "duels">;

export const rivalFile = blackboard({
  name: "rival",
  scope: "lasting",
  initial: { duels: 0, dodge: "", seat: "", rush: "", bomb: "" } satisfies File,
});

interface Evidence {
  /** The most often that a player with no such habit is taken to earn any one of these notes. */
  chance: number;
  /** What it says for each note that can be a habit. */
  claims: Record<string, string>;
}

export const TOPICS: Record<Topic, Evidence> = {
  dodge: { chance: 0.5, claims: { L: "break left", R: "break right" } },
  // Chance alone would give a third, but where a plane is depends on where it was a moment ago.
  seat: { chance: 0.5, claims: { L: "sit on the left", R: "sit on the right" } },
  rush: { chance: 0.09, claims: { Y: "rush in when I reload" } },
  bomb: { chance: 0.15, claims: { Y: "bomb my barrages" } },
};

export const TOPIC_NAMES = Object.keys(TOPICS) as Topic[];

/** It forgets the oldest note on a topic to make room for one more than this. */
export const RIVAL_MEMORY = 32;
/** It looks again after every note, so the bar is far higher than it would be for a single test. */
const SIGNIFICANCE = 0.001;
/** From this share up it says "always", and below it "mostly". */
const ALWAYS = 0.9;

export const withNote = (notes: string, letter: string): string => (notes + letter).slice(-RIVAL_MEMORY);

export function note(world: World, topic: Topic, letter: string): void {
  rivalFile.set(world, { [topic]: withNote(rivalFile.get(world)[topic], letter) });
}

export function timesNoted(notes: string, letter: string): number {
  let times = 0;
  for (let index = 0; index < notes.length; index++) if (notes[index] === letter) times++;
  return times;
}

/** The binomial tail: how likely chance alone is to give at least so many. `**` would differ between engines. */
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

/** The note that the player earns more often than not, and too often for it to be chance. */
export function beliefOf(file: File, topic: Topic): string | null {
  const notes = file[topic];
  const { chance, claims } = TOPICS[topic];
  for (const letter in claims) {
    const times = timesNoted(notes, letter);
    if (2 * times > notes.length && chanceOfAtLeast(times, notes.length, chance) < SIGNIFICANCE)
      return letter;
  }
  return null;
}

/** A belief in the rival's words, such as "You always break left". */
export function claimOf(file: File, topic: Topic): string | null {
  const letter = beliefOf(file, topic);
  if (!letter) return null;
  const always = timesNoted(file[topic], letter) >= ALWAYS * file[topic].length;
  return `You ${always ? "always" : "mostly"} ${TOPICS[topic].claims[letter]}`;
}
