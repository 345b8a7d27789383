/** What the rival's file comes to, in words of the player's language. */
import { t } from "../i18n/index.ts";
import {
  type Belief,
  beliefsIn,
  type ClaimName,
  type End,
  type Message,
  msgIn,
  predictabilityIn,
  type RivalFile,
  timesNoted,
  wordsFor,
} from "../sim/internal.ts";

/** A nickname is earned by the most telling habit. */
const NICKNAMES: Record<ClaimName, Message> = {
  "sits-left": msgIn("a nickname", "Portside"),
  "sits-right": msgIn("a nickname", "Starboard"),
  "sits-middle": msgIn("a nickname", "Bullseye"),
  // Translators: A left-handed boxer.
  "breaks-left": msgIn("a nickname", "Southpaw"),
  "breaks-right": msgIn("a nickname", "Right Hook"),
  alternates: msgIn("a nickname", "Metronome"),
  "breaks-inward": msgIn("a nickname", "Homing Pigeon"),
  "keeps-a-rhythm": msgIn("a nickname", "Jukebox"),
  "flies-high": msgIn("a nickname", "Icarus"),
  // Translators: A pilot who flies low.
  "flies-low": msgIn("a nickname", "Hedgehopper"),
  "hugs-bottom": msgIn("a nickname", "Doormat"),
  "doubles-back": msgIn("a nickname", "Boomerang"),
  "stays-out": msgIn("a nickname", "Sidestep"),
  // Translators: It steals shiny things.
  "climbs-for-stars": msgIn("a nickname", "Magpie"),
  "chases-supplies": msgIn("a nickname", "Quartermaster"),
  "big-first": msgIn("a nickname", "Giant Killer"),
  "small-first": msgIn("a nickname", "Flyswatter"),
  // Translators: It plays dead.
  "freezes-when-hit": msgIn("a nickname", "Possum"),
  // Translators: Shy after being hurt.
  "backs-off-when-hit": msgIn("a nickname", "Once Bitten"),
  "charges-when-hit": msgIn("a nickname", "Hornet"),
  "rushes-reloads": msgIn("a nickname", "Vulture"),
  "bombs-barrages": msgIn("a nickname", "Short Fuse"),
};

// Translators: Radio noise: a pilot who has no pattern.
const UNREADABLE = msgIn("a nickname", "Static");
const UNKNOWN = msgIn("a nickname", "Stranger");
const OUTWITTER = msgIn("a nickname", "The Fox");

const LAST_DUEL: Record<End, Message> = {
  drivenOff: msgIn("Vixen, of the last duel", "You drove me off"),
  shotDown: msgIn("Vixen, of the last duel", "You shot me down"),
  spared: msgIn("Vixen, of the last duel", "You spared me"),
  left: msgIn("Vixen, of the last duel", "I left unbeaten"),
  won: msgIn("Vixen, of the last duel", "I shot you down"),
  unfinished: msgIn("Vixen, of the last duel", "Unfinished"),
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
  const unread = isRated ? UNREADABLE : UNKNOWN;
  const last = file.endings.at(-1);
  return {
    nickname: t(isOutwitted ? OUTWITTER : strongest ? NICKNAMES[strongest.claim] : unread),
    habits: beliefs.map((belief) => ({
      text: t(wordsFor(belief, file)),
      share: belief.times / belief.chances,
    })),
    verdict: strongest ? undefined : t(isRated ? "I can't read you. Yet." : "Nothing on you. Yet."),
    predictability: isRated ? times / chances : undefined,
    guesses: { right, wrong },
    lastDuel: t(last ? LAST_DUEL[last.end] : "Not on record"),
  };
}
