/** What the rival's file comes to, in words. */
import { t } from "../i18n/index.ts";
import {
  type Belief,
  beliefsIn,
  type ClaimName,
  type End,
  predictabilityIn,
  type RivalFile,
  timesNoted,
  wordsFor,
} from "../sim/internal.ts";

/** A nickname is earned by the most telling habit. */
const NICKNAMES: Record<ClaimName, string> = {
  "sits-left": "Portside",
  "sits-right": "Starboard",
  "sits-middle": "Bullseye",
  "breaks-left": "Southpaw",
  "breaks-right": "Right Hook",
  alternates: "Metronome",
  "breaks-inward": "Homing Pigeon",
  "keeps-a-rhythm": "Jukebox",
  "flies-high": "Icarus",
  "flies-low": "Hedgehopper",
  "hugs-bottom": "Doormat",
  "doubles-back": "Boomerang",
  "stays-out": "Sidestep",
  "climbs-for-stars": "Magpie",
  "chases-supplies": "Quartermaster",
  "big-first": "Giant Killer",
  "small-first": "Flyswatter",
  "freezes-when-hit": "Possum",
  "backs-off-when-hit": "Once Bitten",
  "charges-when-hit": "Hornet",
  "rushes-reloads": "Vulture",
  "bombs-barrages": "Short Fuse",
};

const LAST_DUEL: Record<End, string> = {
  drivenOff: "You drove me off",
  shotDown: "You shot me down",
  spared: "You spared me",
  left: "I left unbeaten",
  won: "I shot you down",
  unfinished: "Unfinished",
};

/** It takes so many choices to rate a player, and so many guesses to outwit her. */
const ENOUGH = { choices: 30, guesses: 10 };
/** One who has proved her wrong this often has earned a better name than any habit gives. */
const OUTWITTING = 2 / 3;

export interface Profile {
  nickname: string;
  /** Up to three, each with the share of the time that it holds. */
  habits: { text: string; share: number }[];
  /** What she says in place of habits. */
  verdict: string | undefined;
  /** The share of the player's choices that she could call, once she has seen enough. */
  predictability: number | undefined;
  guesses: { right: number; wrong: number };
  lastDuel: string;
}

/** A page with room for more takes what luck would give as seldom as this, worded as a guess. */
const HUNCH = 0.05;

function habitsIn(file: RivalFile): Belief[] {
  const beliefs = beliefsIn(file);
  const isNew = ({ claim }: Belief): boolean => beliefs.every((belief) => belief.claim !== claim);
  // Hunches alone would give a name to a player who has no habit.
  const hunches = beliefs.length > 0 ? beliefsIn(file, HUNCH).filter(isNew) : [];
  return [...beliefs, ...hunches].slice(0, 3);
}

export function profileOf(file: RivalFile): Profile {
  const beliefs = habitsIn(file);
  const { times, chances } = predictabilityIn(file);
  const isRated = chances >= ENOUGH.choices;
  const [right, wrong] = [timesNoted(file.guesses, "Y"), timesNoted(file.guesses, "N")];
  const isOutwitted = right + wrong >= ENOUGH.guesses && wrong >= OUTWITTING * (right + wrong);
  const [strongest] = beliefs;
  const unread = isRated ? "Static" : "Stranger";
  const last = file.endings.at(-1);
  return {
    nickname: isOutwitted ? "The Fox" : strongest ? NICKNAMES[strongest.claim] : unread,
    habits: beliefs.map((belief) => ({
      text: t(wordsFor(belief, file)),
      share: belief.times / belief.chances,
    })),
    verdict: strongest ? undefined : isRated ? "I can't read you. Yet." : "Nothing on you. Yet.",
    predictability: isRated ? times / chances : undefined,
    guesses: { right, wrong },
    lastDuel: last ? LAST_DUEL[last.end] : "Not on record",
  };
}
