import type { Plane, Weapon } from "../ai/index.ts";

/** Something that a plane can do, as the Hangar explains it. */
interface Ability<Name> {
  name: Name;
  summary: string;
}

export type Bomb = "carpet" | "lance" | "stampede" | "swarm" | "payback" | "dome";
export type Trick = "dive" | "skim" | "ram" | "roll" | "wave" | "tow";

interface Airframe {
  title: string;
  summary: string;
  /** Health for each life. */
  hp: number;
  /** Bombs for each life. */
  bombs: number;
  /** The weapon that it starts with. */
  weapon: Weapon;
  /** Multiplies the damage of its shots. */
  firepower: number;
  bomb: Ability<Bomb>;
  trick: Ability<Trick>;
}

export const PLANE_RULES: Record<Plane, Airframe> = {
  kestrel: {
    title: "Kestrel",
    summary: "An all-rounder that likes to attack.",
    hp: 3,
    bombs: 3,
    weapon: "spread",
    firepower: 1,
    bomb: { name: "carpet", summary: "The squadron bombs the whole screen." },
    trick: { name: "dive", summary: "Push forward to loose rockets." },
  },
  needle: {
    title: "Needle",
    summary: "Frail, deadly and best flown close.",
    hp: 2,
    bombs: 2,
    weapon: "piercing",
    firepower: 1.24,
    bomb: { name: "lance", summary: "A beam that you sweep by flying." },
    trick: { name: "skim", summary: "Near misses charge a shield." },
  },
  bison: {
    title: "Bison",
    summary: "Heavy armour and few bombs.",
    hp: 4,
    bombs: 2,
    weapon: "homing",
    firepower: 0.94,
    bomb: { name: "stampede", summary: "Wreck all that you fly into." },
    trick: { name: "ram", summary: "Fly into a small plane unhurt." },
  },
  swift: {
    title: "Swift",
    summary: "An acrobat that goes through fire.",
    hp: 3,
    bombs: 2,
    weapon: "spread",
    firepower: 1.1,
    bomb: { name: "swarm", summary: "A cloud of missiles finds its own way." },
    trick: { name: "roll", summary: "Flick sideways to roll through fire." },
  },
  manta: {
    title: "Manta",
    summary: "Waits, then hits back.",
    hp: 3,
    bombs: 2,
    weapon: "piercing",
    firepower: 0.94,
    bomb: { name: "payback", summary: "Their bullets become your missiles." },
    trick: { name: "wave", summary: "Hold still, then move: a wave cuts a path." },
  },
  hydra: {
    title: "Hydra",
    summary: "Fights in three places at once.",
    hp: 3,
    bombs: 2,
    weapon: "homing",
    firepower: 0.74,
    bomb: { name: "dome", summary: "Leaves a shelter that stops bullets." },
    trick: { name: "tow", summary: "Drags two gun drones. Swing them wide." },
  },
};
