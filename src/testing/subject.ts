/** What can be flown, and how each is put into a world. */
import * as v from "valibot";
import {
  BOOLEAN,
  type Content,
  check,
  type EnemyKind,
  fields,
  HEIGHT,
  isObject,
  numberFrom,
  oneOf,
  type Point,
  rule,
  type Stage,
  type Wave,
  WIDTH,
  type WorldOptions,
} from "../sim/internal.ts";
import { checkWave, HEALTH, isKind, isStage, WAVES } from "../sim/tooling.ts";

/** One enemy, put straight on the field. */
export interface Placement extends Point {
  kind: string | EnemyKind;
  /** Its health. Less than its kind's starts it damaged, and more makes it that much tougher. */
  hp?: number;
  flagged?: boolean;
  /** AI parameters by name: `speed`, `tracker.speed` or `chase.tracker.speed`. */
  tune?: Record<string, number>;
}

/** A stage, its boss, a boss by name, or one of a boss's attacks. */
type Fight = { stage: number; boss?: boolean; attack?: number } | { boss: string; attack?: number };

/** What to fly: placed enemies, a wave or its name, a stage of your own or the game's, a boss, or the whole campaign. */
export type Subject = Placement | Placement[] | Wave | Stage | Fight | "campaign" | (string & {});

/** How far off screen an enemy may be placed, in px. */
const OFF_SCREEN = 100;

const KIND = rule("a name, or the result of enemy()", (kind) => typeof kind === "string" || isKind(kind));

export const WhereSchema = fields({
  x: v.optional(numberFrom(-OFF_SCREEN, WIDTH + OFF_SCREEN)),
  y: v.optional(numberFrom(-OFF_SCREEN, HEIGHT + OFF_SCREEN)),
  hp: v.optional(HEALTH),
  flagged: v.optional(BOOLEAN),
  tune: v.optional(v.unknown()),
});

export function place(kind: string | EnemyKind, where: Partial<Omit<Placement, "kind">> = {}): Placement {
  check("place.kind", KIND, kind);
  check("place", WhereSchema, where);
  return { ...where, kind, x: where.x ?? WIDTH / 2, y: where.y ?? 80 };
}

const isPlacement = (subject: unknown): subject is Placement => isObject(subject) && "kind" in subject;

const SUBJECT = rule(
  'place(…), a list of those, wave(…), a wave\'s name, { stage: 1 } or "campaign"',
  (subject) =>
    Array.isArray(subject)
      ? subject.every(isPlacement)
      : typeof subject === "string" || (isObject(subject) && !isKind(subject)),
);

/** One that was written by hand, without `place`, gets the same checks and defaults. */
export const placementsIn = (subject: Subject): Placement[] =>
  [subject]
    .flat()
    .filter(isPlacement)
    .map(({ kind, ...where }) => place(kind, where));

/** One of the waves of a game's stages. A later stage's hides an earlier one's of the same name. */
function waveNamed(name: string, { stages }: Content): Wave {
  const waves = new Map([
    ...WAVES,
    ...stages.flatMap((stage) => stage.waves.map((wave) => [wave.name, wave] as const)),
  ]);
  return waves.get(check("fly", oneOf(["campaign", ...waves.keys()]), name)) as Wave;
}

/** A scene holds the threat still unless told otherwise, so that what it shows is the wave and not the director. */
export function worldOptionsFor(
  subject: Subject,
  adaptive: boolean | undefined,
  content: Content,
): Partial<WorldOptions> {
  check("fly", SUBJECT, subject);
  if (subject === "campaign") return { adaptive };
  if (typeof subject === "string") return worldOptionsFor(waveNamed(subject, content), adaptive, content);
  if (isStage(subject)) return { mode: "practice", adaptive: adaptive ?? false };
  if ("stage" in subject || "boss" in subject) {
    check(
      "fly",
      fields({
        stage: v.optional(v.unknown()),
        boss: v.optional(v.unknown()),
        attack: v.optional(v.unknown()),
      }),
      subject,
    );
    return { ...subject, adaptive, mode: "practice" };
  }
  const placed = Array.isArray(subject) || isPlacement(subject);
  return {
    scene: placed ? { name: "placed", squadrons: [] } : checkWave(subject, content),
    adaptive: adaptive ?? false,
  };
}

/** A placement whose kind is known to the world by name. */
export type NamedPlacement = Placement & { kind: string };

/** A placement may name and tune whatever a squadron may, so the wave's schema checks it. */
export function checkPlacement({ kind: enemy, tune }: NamedPlacement, content: Content): void {
  try {
    checkWave({ name: "placed", squadrons: [{ at: 0, enemy, tune }] }, content);
  } catch (error) {
    throw new RangeError(
      (error as Error).message.replace("squadrons[0]", "place").replace(".enemy:", ".kind:"),
    );
  }
}
