import type { Behaviour } from "../ai/behaviour.ts";
import { type Blueprint, buildMind, type Mind } from "../ai/mind.ts";
import { withdraw } from "../ai/movement/station.ts";
import type { Scaled } from "../ai/parameter.ts";
import type { Cargo } from "../waves/wave.ts";
import type { Point } from "../world.ts";

/** A place on a boss for one of its parts. */
export interface Mount extends Point {
  kind: string;
}

export interface EnemyKind {
  name: string;
  title: string;
  /** The field guide's two lines: how it thinks, and how to beat it. */
  thinks: string;
  beat: string;
  role: "fodder" | "regular" | "obstacle" | "part" | "midboss" | "boss";
  /** What it moves in. Only what is in the air, and obstacles, can be flown into. */
  layer: "air" | "land" | "water";
  hp: Scaled;
  /** Shots and bombs do nothing to it. */
  armoured: boolean;
  /** The hurtbox, in px from the centre. */
  halfWidth: number;
  halfHeight: number;
  points: number;
  /** What it always drops. */
  cargo: Cargo | null;
  /** Seconds after which it leaves, whatever it is doing. */
  stay: number;
  mounts: Mount[];
  mind: Mind;
}

/** Every mind has this state besides its own. The rules put an enemy in it when its stay is over. */
export const LEAVE = "leave";

type Entry = Pick<EnemyKind, "name" | "hp"> &
  Partial<Omit<EnemyKind, "mind" | "halfWidth" | "halfHeight">> & {
    /** The hurtbox's width and height, in px. */
    size: readonly [width: number, height: number];
    mind: Blueprint;
  };

/** Describes a kind of enemy. A wave can name it once it is among the game's content, or given to the test kit. */
export function enemy({ size: [width, height], mind, ...entry }: Entry): EnemyKind {
  const kind = {
    title: entry.name.replace(/^./, (first) => first.toUpperCase()),
    thinks: "",
    beat: "",
    role: "regular" as const,
    layer: "air" as const,
    armoured: false,
    points: 100,
    cargo: null,
    stay: 14,
    mounts: [],
    ...entry,
    halfWidth: width / 2,
    halfHeight: height / 2,
  };
  const does: Behaviour[] = isGrounded(kind) || kind.role === "part" ? [] : [withdraw()];
  return { ...kind, mind: buildMind({ ...mind, states: { ...mind.states, [LEAVE]: { does } } }) };
}

export const isBoss = ({ role }: Pick<EnemyKind, "role">): boolean => role === "boss" || role === "midboss";

/** Whether the ground carries it down the screen. A boss at sea steams fast enough to hold its place. */
export const isGrounded = (kind: Pick<EnemyKind, "role" | "layer">): boolean =>
  kind.layer !== "air" && !isBoss(kind);
