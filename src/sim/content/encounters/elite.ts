import type { Squadron } from "../../ai/index.ts";
import type { KindName } from "../index.ts";

type Group = Omit<Squadron<KindName>, "at">;

/** The group as it is on easy and normal, and with an elite in its place on hard and ace. */
export const orElite = (elite: KindName, group: Group): Group[] => [
  { ...group, maxLevel: "normal" },
  { ...group, enemy: elite, minLevel: "hard" },
];
