import * as v from "valibot";
import type { Behaviour } from "../ai/behaviour.ts";
import { repel } from "../ai/guns/repel.ts";
import {
  buildMind,
  checkValues,
  LEAVE,
  type Mind,
  type StateMachineDefinition,
  StateMachineSchema,
} from "../ai/mind.ts";
import { withdraw } from "../ai/movement/withdraw.ts";
import type { Scaled } from "../ai/parameter.ts";
import { WIDTH } from "../field.ts";
import type { Level } from "../names.ts";
import {
  BOOLEAN,
  check,
  fields,
  isObject,
  listOf,
  NUMBER,
  numberFrom,
  oneOf,
  pairOf,
  scaled,
  TEXT,
} from "../validation.ts";
import { CARGOES, type Cargo } from "../waves/wave.ts";
import type { Point } from "../world.ts";
import { isBoss, isGrounded } from "./roles.ts";
import { defaultTitle } from "./title.ts";

const ROLES = ["fodder", "regular", "obstacle", "scenery", "part", "midboss", "boss"] as const;
const LAYERS = ["air", "land", "water"] as const;
const TRAILS = ["vapour"] as const;

/** Pink and violet are not among them, since those belong to bullets. */
export const TINTS = ["red", "orange", "gold", "olive", "jade", "teal", "blue", "steel", "rust"] as const;

/** How a kind is drawn: with the sprite of one of the game's own kinds, or else one made for it, in a colour. */
export interface Look {
  sprite?: string;
  tint?: (typeof TINTS)[number];
}

/** A place on a boss for one of its parts. */
export interface Mount extends Point {
  kind: string;
}

/** What can change from one of a boss's attacks to the next. */
export interface Body {
  /** The hurtbox, in px from the centre. */
  halfWidth: number;
  halfHeight: number;
  mounts: Mount[];
  mind: Mind;
}

export interface Attack extends Body {
  name: string;
  title: string;
  form: number;
  /** Its part of the boss's health, against the other attacks' shares. */
  share: number;
  /** The lowest level that meets it. */
  minLevel: Level;
  /** Only a campaign in which no continue has been taken meets it. */
  noContinues: boolean;
  /** Beating it within this many seconds pays a bonus. */
  par: number;
  idleParts: string[];
}

/** Its body is the one that it starts with. `bodyOf` gives an enemy's present one. */
export interface EnemyKind extends Body {
  name: string;
  title: string;
  /** The field guide's two lines: how it thinks, and how to beat it. */
  thinks: string;
  beat: string;
  role: (typeof ROLES)[number];
  /** What it moves in. Only what is in the air, and obstacles, can be flown into. */
  layer: (typeof LAYERS)[number];
  hp: Scaled;
  /** Shots and bombs do nothing to it. */
  armoured: boolean;
  points: number;
  /** Its wreck destroys the ground units that are within this many px of it. */
  blast: number;
  /** What it always drops. */
  cargo: Cargo | null;
  /** What it is drawn leaving behind it. */
  trail: (typeof TRAILS)[number] | null;
  /** Null for the sprite of its own name or, if there is none, one that is made for it. */
  look: Look | null;
  /** Seconds after which it leaves, whatever it is doing. */
  stay: number;
  /** One for each phase, if it was described with `boss`. */
  attacks: Attack[];
}

export type KindDescription = Pick<EnemyKind, "name" | "hp"> &
  Partial<Omit<EnemyKind, "mind" | "attacks" | "halfWidth" | "halfHeight">> & {
    /** The hurtbox's width and height, in px. */
    size: readonly [width: number, height: number];
    mind: StateMachineDefinition;
  };

export const HEALTH = numberFrom(1, 1e6);
const SIDE = numberFrom(1, WIDTH);
/** An hour. Every enemy leaves in the end, so a flight with no time limit ends too. */
const LONGEST_STAY = 3600;

export const KindSchema = fields({
  name: TEXT,
  hp: scaled(HEALTH),
  size: pairOf(SIDE),
  mind: StateMachineSchema,
  stay: v.optional(numberFrom(0, LONGEST_STAY), 14),
  layer: v.optional(oneOf(LAYERS), "air"),
  role: v.optional(oneOf(ROLES), "regular"),
  armoured: v.optional(BOOLEAN, false),
  points: v.optional(numberFrom(0, 1e6), 100),
  blast: v.optional(numberFrom(0, WIDTH), 0),
  cargo: v.nullish(oneOf(CARGOES), null),
  trail: v.nullish(oneOf(TRAILS), null),
  mounts: v.optional(
    v.pipe(
      listOf<Mount>("mounts like { kind, x, y }", isObject),
      v.array(fields({ kind: TEXT, x: NUMBER, y: NUMBER })),
    ),
    [],
  ),
  title: v.optional(TEXT),
  thinks: v.optional(TEXT, ""),
  beat: v.optional(TEXT, ""),
  look: v.nullish(fields({ sprite: v.optional(TEXT), tint: v.optional(oneOf(TINTS)) }), null),
});

/** Describes a kind of enemy, and checks the description. A wave can name it once it is given to a game. */
export function enemy(description: KindDescription): EnemyKind {
  const name = check("enemy.name", TEXT, description?.name);
  const { size, mind: definition, title, ...kind } = check(name, KindSchema, description);
  const leaving: Behaviour[] = isGrounded(kind) || kind.role === "part" ? [] : [withdraw()];
  const { habits = [] } = definition;
  const answer = isBoss(kind) && !habits.some((habit) => habit.name === "repel") ? [repel()] : [];
  const mind = buildMind({
    habits: [...habits, ...answer],
    states: { ...definition.states, [LEAVE]: { does: leaving } },
  });
  checkValues(name, mind);
  // With the spread last, all kinds share one hidden class, which makes them quicker to read.
  return {
    title: title ?? defaultTitle(name),
    halfWidth: size[0] / 2,
    halfHeight: size[1] / 2,
    mind,
    attacks: [],
    ...kind,
  };
}

export const isKind = (value: unknown): value is EnemyKind => isObject(value) && "halfWidth" in value;

export const KIND_LIST = listOf<EnemyKind>("results of enemy()", isKind);
