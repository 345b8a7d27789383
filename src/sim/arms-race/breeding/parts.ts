/** The minds and guns that squadrons are bred from, as pack data, with what each costs. */
import type { Aim } from "../../ai/guns/aim.ts";
import type { PackMind, PackNode } from "../../formats/pack.ts";
import { lerp } from "../../math/scalar.ts";
import { FORMATIONS, type Squadron } from "../../waves/wave.ts";

export const ENTRIES = ["top", "side", "behind"] as const;
export type Entry = (typeof ENTRIES)[number];

export interface MindPart {
  title: string;
  thinks: string;
  beat: string;
  hp: number;
  size: readonly [number, number];
  stay: number;
  /** The ways in, and the formations, that it can take. */
  entries: readonly Entry[];
  formations: readonly (typeof FORMATIONS)[number][];
  /** Whether it stays at the height that its genes give it, and fires from there. */
  holdsDepth: boolean;
  /** What one plane costs, and what multiplies the cost of its fire, as some minds have longer to shoot than others. */
  cost: number;
  timeOnTarget: number;
  states: PackMind["states"];
  /** What its squadron must be told, given how far down the screen it works and how quick it is, from 0 to 1. */
  orders(depth: number, pace: number): Partial<Squadron>;
}

/** Planes that stop where they are sent would pile up in a file. */
const ABREAST = ["line", "vee"] as const;

const speed = (slow: number, fast: number, pace: number): number => Math.round(lerp(slow, fast, pace));

const MIND_PARTS = {
  strafer: {
    title: "Strafer",
    thinks: "Flies its path whatever you do, and fires as it goes.",
    beat: "Read the path, and meet it further along.",
    hp: 9,
    size: [20, 18],
    stay: 9,
    entries: ENTRIES,
    formations: FORMATIONS,
    holdsDepth: false,
    cost: 6,
    timeOnTarget: 0.75,
    states: { fly: { does: [{ use: "moves.pattern" }] } },
    orders: (_depth, pace) => ({ tune: { speed: speed(60, 120, pace) } }),
  },
  sentry: {
    title: "Sentry",
    thinks: "Takes up a post, and fires from it until it is relieved.",
    beat: "It will not move. Go to it.",
    hp: 13,
    size: [22, 22],
    stay: 7,
    entries: ENTRIES,
    formations: ABREAST,
    holdsDepth: true,
    cost: 7,
    timeOnTarget: 1.3,
    states: { post: { does: [{ use: "moves.sway", swing: 12 }] } },
    orders: (depth, pace) => ({ tune: { depth, speed: speed(90, 150, pace) } }),
  },
  rammer: {
    title: "Rammer",
    thinks: "Slides towards you as it falls, to ram.",
    beat: "Let it line itself up with your guns.",
    hp: 6,
    size: [18, 18],
    stay: 9,
    entries: ["top"],
    formations: FORMATIONS,
    holdsDepth: false,
    cost: 6,
    timeOnTarget: 0.45,
    states: { fly: { does: [{ use: "moves.pattern" }, { use: "moves.flaggedChase" }] } },
    orders: (_depth, pace) => ({ chaserShare: 1, tune: { speed: speed(85, 145, pace), slide: 45 } }),
  },
  lancer: {
    title: "Lancer",
    thinks: "Locks on to where you are going to be, then dashes there.",
    beat: "Feint one way, then turn back as it dashes.",
    hp: 9,
    size: [20, 22],
    stay: 9,
    entries: ["top", "side"],
    formations: FORMATIONS,
    holdsDepth: false,
    cost: 9,
    timeOnTarget: 0.5,
    states: {
      approach: {
        does: [{ use: "moves.sway", swing: 0, speed: 130 }],
        exits: [{ use: "when.arrived", to: "lock" }],
      },
      lock: { does: [{ use: "moves.lockOn" }], exits: [{ use: "when.after", seconds: 0.9, to: "dash" }] },
      dash: { does: [{ use: "moves.coast" }] },
    },
    orders(depth, pace) {
      const dash = speed(120, 180, pace);
      return { tune: { depth: Math.min(depth, 150), "lockOn.speed": dash, "coast.speed": dash } };
    },
  },
  dodger: {
    title: "Dodger",
    thinks: "Drifts after you, and sidesteps your shots until it tires.",
    beat: "Stay on it. It has two dodges.",
    hp: 8,
    size: [22, 20],
    stay: 7,
    entries: ["top"],
    formations: ABREAST,
    holdsDepth: true,
    cost: 7,
    timeOnTarget: 1.1,
    states: {
      duel: {
        does: [
          { use: "moves.keepDepth", drift: 8 },
          { use: "moves.dodge", stamina: 2, warning: 0.25, sidestep: 44, recovery: 0.1, ceiling: 50 },
        ],
      },
    },
    orders: (depth, pace) => ({ tune: { depth, "keepDepth.speed": speed(90, 150, pace) } }),
  },
  patroller: {
    title: "Patroller",
    thinks: "Flies round and round its beat, firing.",
    beat: "Wait under a corner, and let it come.",
    hp: 10,
    size: [24, 18],
    stay: 8,
    entries: ["top", "side"],
    formations: FORMATIONS,
    holdsDepth: true,
    cost: 7,
    timeOnTarget: 1.15,
    states: { beat: { does: [{ use: "moves.patrol", width: 70, height: 60 }] } },
    orders: (depth, pace) => ({ tune: { depth: Math.min(depth, 200), speed: speed(70, 120, pace) } }),
  },
} satisfies Record<string, MindPart>;

export interface GunPart {
  /** The aims that it can take. */
  aims: readonly Aim[];
  /** What one volley a second costs. */
  cost: number;
  node: PackNode;
  /** What a nemesis changes, to fire the same on a larger scale. */
  heavy: Record<string, unknown>;
}

const ANY_AIM = ["straight", "player", "leading"] as const;

const GUN_PARTS = {
  cannon: {
    aims: ANY_AIM,
    cost: 6,
    node: { use: "guns.single", bullet: "large", bulletSpeed: [70, 150], accuracy: 0.92 },
    heavy: { beats: 5, beatDelay: 0.2, accuracy: 0.6, meanDelay: [1.1, 0.5] },
  },
  repeater: {
    aims: ANY_AIM,
    cost: 8,
    node: {
      use: "guns.burst",
      bullet: "dart",
      beats: 3,
      beatDelay: 0.1,
      bulletSpeed: [85, 170],
      accuracy: 0.92,
    },
    heavy: { beats: 9, beatDelay: 0.07, twist: 3, meanDelay: [1.3, 0.6] },
  },
  fan: {
    aims: ANY_AIM,
    cost: 13,
    node: { use: "guns.fan", bullets: 3, spacing: 11, bulletSpeed: [65, 135], accuracy: 0.92 },
    heavy: { bullets: [5, 9], spacing: 15, beats: 2, beatDelay: 0.35, twist: 7, meanDelay: [1.7, 0.9] },
  },
  ring: {
    aims: ["straight"],
    cost: 26,
    node: { use: "guns.ring", bullets: 10, bulletSpeed: [55, 110], accuracy: 0.4 },
    heavy: { bullets: [16, 26], beats: 2, beatDelay: 0.4, twist: 8, meanDelay: [1.7, 0.9] },
  },
  beam: {
    aims: ["straight", "player"],
    cost: 22,
    node: { use: "guns.beam", windUp: [1.25, 0.8], duration: 0.5, beamWidth: 6 },
    heavy: { beams: 3, spread: 32, sweep: 12, duration: 0.9, beamWidth: 8, meanDelay: [2.2, 1.3] },
  },
} satisfies Record<string, GunPart>;

/** What multiplies the cost of a gun. One that need not be put in the right place is dear. */
export const AIM_COST: Record<Aim, number> = { straight: 1, player: 4, leading: 3 };

/** What multiplies all of a squadron's costs, as it is harder to shoot on its way in. */
export const ENTRY_COST: Record<Entry, number> = { top: 1, side: 1.2, behind: 1.45 };

export type MindName = keyof typeof MIND_PARTS;
export type GunName = keyof typeof GUN_PARTS;

export const MINDS: Record<MindName, MindPart> = MIND_PARTS;
export const GUNS: Record<GunName, GunPart> = GUN_PARTS;

export const MIND_NAMES = Object.keys(MINDS) as MindName[];
export const GUN_NAMES = Object.keys(GUNS) as GunName[];
export const AIMS = ANY_AIM;
