/** The words for ids that several folders show, as in `t(LEVEL_NAMES[level])`. A definition has a `title` of its own. */
import { type Level, type Message, msgIn, type Weapon } from "../sim/internal.ts";

export const LEVEL_NAMES: Record<Level, Message> = {
  easy: msgIn("a level", "Easy"),
  normal: msgIn("a level", "Normal"),
  hard: msgIn("a level", "Hard"),
  ace: msgIn("a level", "Ace"),
};

/** For the middle of a line, as in "Campaign, normal". */
export const LEVEL_WORDS: Record<Level, Message> = {
  easy: msgIn("a level, within a line", "easy"),
  normal: msgIn("a level, within a line", "normal"),
  hard: msgIn("a level, within a line", "hard"),
  ace: msgIn("a level, within a line", "ace"),
};

export const WEAPON_NAMES: Record<Weapon, Message> = {
  // Translators: A weapon, named in a corner of the field. At most 12 letters.
  spread: msgIn("a weapon", "Spread"),
  // Translators: A weapon, named in a corner of the field. At most 12 letters.
  piercing: msgIn("a weapon", "Piercing"),
  // Translators: A weapon, named in a corner of the field. At most 12 letters.
  homing: msgIn("a weapon", "Homing"),
};
