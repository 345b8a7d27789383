/** What can be fitted to a plane, and the points of a tick at which it acts. equipment.ts fits it and calls it. */
import type { KindName } from "../content/index.ts";
import type { EnemyKind } from "../enemies/kind.ts";
import type { ShotStyle } from "../names.ts";
import type { Squadron } from "../waves/wave.ts";
import type { Enemy, Mover, Point, Shot, World } from "../world.ts";
import type { Upgrade } from "./upgrades/index.ts";
import type { Volley } from "./weapons.ts";

/**
 * A plane's trick, a module, a twist, an upgrade and a combination are all equipment. Each hook is called for all that
 * is fitted, in the order of fitting, so effects stack, and what is fitted twice acts twice, with a memory for each.
 */
export interface Equipment<Memory extends object = object> {
  /** Added to the plane's health, and to its bombs for each life. */
  hp?: number;
  bombs?: number;
  /** Multiplies the damage of the guns, and of tricks. */
  firepower?: number;
  /** Multiplies the distance from which pickups are drawn in. */
  magnet?: number;
  /** Multiplies what a star pays. */
  starWorth?: number;

  /** Runs once, as it is fitted. It returns its memory, which lives in the world and must be plain data. */
  fitted?(world: World): Memory;
  /** Runs as each life begins, the first included. */
  lifeBegins?(world: World, memory: Memory): void;
  lifeEnds?(world: World, memory: Memory): void;

  // These come in the order of a tick.

  /** Runs once the plane has been steered. It may move it with `pushPlane`. */
  steered?(world: World, memory: Memory): void;
  /** Runs in the last tick in which a plane that has been struck can still be saved. */
  lastChance?(world: World, memory: Memory): void;
  /** False holds the guns. */
  mayFire?(world: World, memory: Memory): boolean;
  /** As `firepower`, for one that comes and goes. */
  firepowerNow?(world: World, memory: Memory): number;
  /** Adds guns to a volley. */
  guns?(world: World, memory: Memory, volley: Volley): void;
  /** Is given each shot of a volley, with those that earlier equipment has added. */
  fired?(world: World, memory: Memory, shot: Shot): void;
  /** Squadrons that join a wave that is composed. `lane` is 2 and 6 by turns. */
  joiners?(world: World, memory: Memory, lane: number): Squadron<KindName>[];
  /** Runs once `world.shots` have moved, and before they hit. */
  shotsMoved?(world: World, memory: Memory): void;
  /** A shot has landed on an enemy that can be hurt. It still has its damage, and the enemy may be dead. */
  hit?(world: World, memory: Memory, shot: Shot, enemy: Enemy): void;
  /** The plane has flown into an enemy. True wrecks the enemy and spares the plane. */
  rams?(world: World, memory: Memory, kind: EnemyKind): boolean;
  /** Runs late in every tick, when `world.events` has its kills and near misses. */
  update?(world: World, memory: Memory): void;
  /** Runs after every `update`, unless the plane has been shot down. `firing` is the player's trigger. */
  flying?(world: World, memory: Memory, firing: boolean): void;
  /** Runs after every `flying`, for each of the tick's kills. */
  killed?(world: World, memory: Memory, at: Point): void;

  /** What it shows now. It must change nothing. */
  marks?(world: World, memory: Memory): Mark[];
}

/** Something that equipment shows on the field. The view knows how to draw each, and nothing of what made it. */
export type Mark = PlaneMark | SkyMark | UpgradeMark;

/** These are at the plane. Distances are px, and a `share` is from 0 to 1. */
export type PlaneMark =
  /** A ring that closes as the next supply comes nearer. */
  | { type: "gauge"; share: number; supply: "shield" | "repair" | "bomb" }
  /** How far round the plane something works, and how far ahead. */
  | { type: "reach"; radius: number }
  | { type: "range"; distance: number }
  | { type: "drones"; drones: readonly Mover[] };

/** These lie over the enemies. `live` is whether the guns can fire. */
export type SkyMark =
  /** In px a second, to the right. */
  | { type: "wind"; speed: number }
  | { type: "corridor"; left: number; right: number }
  | { type: "lamp"; radius: number }
  | ({ type: "ring"; radius: number; live: boolean } & Point)
  | { type: "sight"; live: boolean }
  | { type: "refill"; share: number }
  | { type: "reflection" | "rails" | "pull" };

export type UpgradeMark =
  /** Ammunition that hangs on the plane, and how near it is to firing. */
  | { type: "rack"; style: ShotStyle; count: number; share: number }
  /** Plates ahead of the nose, which stop a bullet once `share` is 1. */
  | { type: "plates"; count: number; radius: number; share: number }
  /** A line through some points. A point that is a `Mover` is drawn between its ticks. */
  | { type: "line"; look: "laser" | "wire" | "chain" | "tractor"; points: Point[]; width: number }
  /** Things that fly with the plane, or that cling to its enemies. */
  | { type: "things"; look: ThingLook; at: readonly Mover[]; scale?: number }
  | { type: "whirl"; at: Mover; radius: number; dark?: boolean };

type ThingLook = "blade" | "hornet" | "buoy" | "flail" | "phantom" | "bomber" | "halo" | "ice" | "acid";

export interface ModuleDefinition<Memory extends object = object> extends Equipment<Memory> {
  title: string;
  /** What it gives, and what it costs. */
  summary: string;
  /** Eleven rows of eleven pixels, in which `#` is lit. */
  icon: string;
}

/** What every upgrade and combination remembers, besides its own memory. */
export interface Stack {
  /** How many times it has been taken. It is fitted only once, and does more with each. */
  picks: number;
  /** How near it is to acting, from 0 to 1. */
  charge: number;
}

/** Its `summary` is the few words on its card. */
interface Drafted<Memory extends object> extends Omit<ModuleDefinition<Memory & Stack>, "fitted"> {
  fitted?(world: World): Memory;
}

/** What the Arms Race drafts. */
export interface UpgradeDefinition<Memory extends object = object> extends Drafted<Memory> {
  /** The first deck that has it, from 1. */
  deck: number;
  /** How many times a run can take it. */
  most: number;
}

/** It is fitted once the plane has all that it needs. Those go on working. */
export interface CombinationDefinition<Memory extends object = object> extends Drafted<Memory> {
  needs: readonly Upgrade[];
}

export interface TwistDefinition<Memory extends object = object> extends Equipment<Memory> {
  title: string;
  /** What the player is told before take-off. */
  rule: string;
  /** The threat of its Dailies. The more that the rule hinders, the lower it is, so that all are about as hard. */
  threat: number;
}
