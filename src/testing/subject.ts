/** What can be flown, and how each is put into a world. */
import type { WorldOptions } from "../sim/create.ts";
import type { EnemyKind } from "../sim/enemies/kind.ts";
import { ENEMY_CAP, spawn } from "../sim/enemies/spawn.ts";
import { HEIGHT, WIDTH } from "../sim/field.ts";
import { checkWave } from "../sim/waves/schema.ts";
import type { Wave } from "../sim/waves/wave.ts";
import type { Point, World } from "../sim/world.ts";
import { ANYTHING, BOOLEAN, check, checkFields, isObject, numberFrom, type Rule } from "./check.ts";
import { HEALTH, isKind } from "./enemy.ts";

/** One enemy, put straight on the field. */
export interface Placement extends Point {
  kind: string | EnemyKind;
  /** Its health. Less than its kind's starts it damaged, and more makes it that much tougher. */
  hp?: number;
  flagged?: boolean;
  /** AI parameters by name: `speed`, `tracker.speed` or `chase.tracker.speed`. */
  tune?: Record<string, number>;
}

/** What to fly: placed enemies, a wave, one stage (or only its boss), or the whole campaign. */
export type Subject = Placement | Placement[] | Wave | { stage: number; boss?: boolean } | "campaign";

/** How far off screen an enemy may be placed, in px. */
const OFF_SCREEN = 100;

const WHERE = {
  x: numberFrom(-OFF_SCREEN, WIDTH + OFF_SCREEN),
  y: numberFrom(-OFF_SCREEN, HEIGHT + OFF_SCREEN),
  hp: HEALTH,
  flagged: BOOLEAN,
  tune: ANYTHING,
};

export function place(kind: string | EnemyKind, where: Partial<Omit<Placement, "kind">> = {}): Placement {
  check("place.kind", kind, [
    "a name, or the result of enemy()",
    (it) => typeof it === "string" || isKind(it),
  ]);
  checkFields("place", where, WHERE);
  return { ...where, kind, x: where.x ?? WIDTH / 2, y: where.y ?? 80 };
}

const isPlacement = (subject: unknown): subject is Placement => isObject(subject) && "kind" in subject;

const SUBJECT: Rule = [
  'place(…), a list of those, wave(…), { stage: 1 } or "campaign"',
  (subject) =>
    Array.isArray(subject)
      ? subject.every(isPlacement)
      : subject === "campaign" || (isObject(subject) && !isKind(subject)),
];

export const placementsIn = (subject: Subject): Placement[] => [subject].flat().filter(isPlacement);

/** A scene holds the threat still unless told otherwise, so that what it shows is the wave and not the director. */
export function courseOf(subject: Subject, adaptive: boolean | undefined): Partial<WorldOptions> {
  check("fly", subject, SUBJECT);
  if (subject === "campaign") return { adaptive };
  if ("stage" in subject) {
    checkFields("fly", subject, { stage: ANYTHING, boss: BOOLEAN });
    return { ...subject, adaptive, mode: "practice" };
  }
  const placed = Array.isArray(subject) || isPlacement(subject);
  return {
    scene: placed ? { name: "placed", squadrons: [] } : checkWave(subject),
    adaptive: adaptive ?? false,
  };
}

export function putOnField(world: World, { kind, hp, ...where }: Placement): void {
  const name = typeof kind === "string" ? kind : kind.name;
  checkAsSquadron(name, where.tune);
  const enemy = spawn(world, name, where, where);
  if (!enemy) throw new RangeError(`place: no more than ${ENEMY_CAP} enemies fit on the field`);
  enemy.hp = hp ?? enemy.hp;
  enemy.maxHp = Math.max(enemy.maxHp, enemy.hp);
}

/** A placement may name and tune whatever a squadron may, so the wave's schema checks it. */
function checkAsSquadron(enemy: string, tune: Placement["tune"]): void {
  try {
    checkWave({ name: "placed", squadrons: [{ at: 0, enemy, tune }] });
  } catch (error) {
    throw new RangeError(
      (error as Error).message.replace("squadrons[0]", "place").replace(".enemy:", ".kind:"),
    );
  }
}
