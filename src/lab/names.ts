/** What the lab's lists call the things that they offer. */

import { msg, msgIn, t } from "../i18n/index.ts";
import type { Landscape, Message, MUSIC, TINTS } from "../sim/internal.ts";
import type { FORMATIONS, PATHS } from "../sim/tooling.ts";
import type { GUNS, PILOTS } from "./sandbox/scene.ts";

type NamesOf<List extends readonly string[]> = Record<List[number], Message>;

export const TINT_NAMES: NamesOf<typeof TINTS> = {
  red: msgIn("a colour", "Red"),
  orange: msgIn("a colour", "Orange"),
  gold: msgIn("a colour", "Gold"),
  olive: msgIn("a colour", "Olive"),
  jade: msgIn("a colour", "Jade"),
  teal: msgIn("a colour", "Teal"),
  blue: msgIn("a colour", "Blue"),
  steel: msgIn("a colour", "Steel"),
  rust: msgIn("a colour", "Rust"),
};

export const FORMATION_NAMES: NamesOf<typeof FORMATIONS> = {
  line: msgIn("a formation", "Line"),
  vee: msgIn("a formation", "Vee"),
  column: msgIn("a formation", "Column"),
  pincer: msgIn("a formation", "Pincer"),
};

export const PATH_NAMES: NamesOf<typeof PATHS> = {
  straight: msgIn("a flight path", "Straight"),
  sine: msgIn("a flight path", "Sine"),
  zigzag: msgIn("a flight path", "Zigzag"),
  arc: msgIn("a flight path", "Arc"),
  loop: msgIn("a flight path", "Loop"),
  spline: msgIn("a flight path", "Spline"),
};

export const LANDSCAPE_NAMES: Record<Landscape, Message> = {
  islands: msgIn("a terrain", "Islands"),
  canyon: msgIn("a terrain", "Canyon"),
  city: msgIn("a terrain", "City"),
  arctic: msgIn("a terrain", "Arctic"),
  fortress: msgIn("a terrain", "Fortress"),
};

export const MUSIC_NAMES: NamesOf<typeof MUSIC> = {
  ...LANDSCAPE_NAMES,
  title: msgIn("a tune", "Title"),
  boss: msgIn("a tune", "Boss"),
  duel: msgIn("a tune", "Duel"),
  finale: msgIn("a tune", "Finale"),
  race: msgIn("a tune", "Race"),
};

export const GUN_NAMES: NamesOf<typeof GUNS> = {
  // Translators: the player's guns fire in short bursts.
  bursts: msg("Bursts"),
  on: msg("On"),
  off: msg("Off"),
};

const PILOT_NAMES = new Map<string, Message>(
  Object.entries({
    you: msgIn("who flies", "You"),
    novice: msgIn("who flies", "Novice"),
    regular: msgIn("who flies", "Regular"),
    expert: msgIn("who flies", "Expert"),
    recorded: msgIn("who flies", "Recorded"),
  } satisfies NamesOf<[...typeof PILOTS, "recorded"]>),
);

/** A module's pilot goes by its name in code. */
export const pilotName = (name: string): string =>
  t(PILOT_NAMES.get(name) ?? "") || name.replace(/^./, (first) => first.toUpperCase());
