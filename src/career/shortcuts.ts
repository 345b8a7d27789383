/** What a player has come to have a use for. The title shows these, and leaves the rest under More. */
import type { Save } from "../save/save.ts";
import { meritOf } from "./ranks.ts";

const hasEndedARun = ({ ended, scores }: Save): boolean => ended.length > 0 || scores.length > 0;

const IS_USEFUL = {
  hangar: hasEndedARun,
  open: hasEndedARun,
  scores: ({ scores }) => scores.length > 0,
  career: (save) => meritOf(save) > 0,
  // Practice and Missions then have something in them.
  modes: ({ reached }) => reached.boss > 0 || reached.stage > 1,
  daily: ({ reached, calendar }) => reached.stage > 1 || Object.keys(calendar).length > 0,
  lab: ({ waves, lessons }) => waves.length > 0 || lessons.length > 0,
} satisfies Record<string, (save: Save) => boolean>;

export type Shortcut = keyof typeof IS_USEFUL;

export const shortcutsOf = (save: Save): Shortcut[] =>
  (Object.keys(IS_USEFUL) as Shortcut[]).filter((name) => IS_USEFUL[name](save));
