import type { Plane, Weapon } from "../ai/index.ts";
import type { KindName } from "./index.ts";

interface Airframe {
  title: string;
  summary: string;
  /** Health for each life. */
  hp: number;
  /** Bombs for each life. */
  bombs: number;
  weapon: Weapon;
  /** Multiplies the damage of its shots. */
  firepower: number;
  /** It earns a bomb for each so many near misses in a stage; 0 if it does not. */
  nearMissesForBomb: number;
  /** The enemies that it can ram unhurt. */
  ramsUnhurt: readonly KindName[];
}

export const HANGAR: Record<Plane, Airframe> = {
  kestrel: {
    title: "Kestrel",
    summary: "All-rounder. A wide spread and the most bombs.",
    hp: 3,
    bombs: 3,
    weapon: "spread",
    firepower: 1,
    nearMissesForBomb: 0,
    ramsUnhurt: [],
  },
  needle: {
    title: "Needle",
    summary: "Frail but deadly. Near misses earn it bombs.",
    hp: 2,
    bombs: 1,
    weapon: "piercing",
    firepower: 1.3,
    nearMissesForBomb: 15,
    ramsUnhurt: [],
  },
  bison: {
    title: "Bison",
    summary: "Armoured, with light guns. Rams small planes unhurt.",
    hp: 4,
    bombs: 2,
    weapon: "homing",
    firepower: 0.85,
    nearMissesForBomb: 0,
    ramsUnhurt: ["gnat", "scout", "drone"],
  },
};
