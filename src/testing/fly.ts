import { createPilot, type Pilot, type PilotName } from "../pilots/index.ts";
import { createWorld, type WorldOptions } from "../sim/create.ts";
import type { EnemyKind } from "../sim/enemies/kind.ts";
import { register } from "../sim/enemies/registry.ts";
import { spawn } from "../sim/enemies/spawn.ts";
import { perTick, ticks, WIDTH } from "../sim/field.ts";
import { step } from "../sim/step.ts";
import { checkWave } from "../sim/waves/schema.ts";
import type { Wave } from "../sim/waves/wave.ts";
import type { Point, World } from "../sim/world.ts";
import type { Flight } from "./flight.ts";
import { createRecorder } from "./recorder.ts";

/** One enemy, put straight on the field. */
export interface Placement extends Point {
  kind: string | EnemyKind;
  /** Its health, if it starts damaged. */
  hp?: number;
  flagged?: boolean;
  tune?: Record<string, number>;
}

export const place = (kind: string | EnemyKind, where: Partial<Omit<Placement, "kind">> = {}): Placement => ({
  kind,
  x: WIDTH / 2,
  y: 80,
  ...where,
});

/** What to fly: placed enemies, a wave, one stage (or only its boss), or the whole campaign. */
export type Subject = Placement | Placement[] | Wave | { stage: number; boss?: boolean } | "campaign";

type Script<T> = T | ((seconds: number, world: World) => T);

export interface FlyOptions
  extends Partial<Pick<WorldOptions, "seed" | "level" | "threat" | "plane" | "adaptive">> {
  /** How long to fly. If not given, until it is over. */
  seconds?: number;
  /** Where the player is. It starts there, and follows a script at up to 8 px a tick. */
  player?: Script<Point>;
  /** Whether the scripted player fires. False if not given. */
  fire?: Script<boolean>;
  /** A pilot plays instead of the script. */
  pilot?: PilotName | Pilot;
  /** Bullets and enemies pass through the player. */
  ghost?: boolean;
  /** Kinds of your own that a wave names, or that enemies summon. */
  kinds?: EnemyKind[];
}

/** Against placed enemies or a wave the player has this much health, so that no death cuts the test short. */
const TEST_HP = 1000;

const play = <T>(script: Script<T>, world: World): T =>
  script instanceof Function ? script(perTick(world.tick), world) : script;

const scripted =
  ({ player, fire = false }: FlyOptions): Pilot =>
  (world) => {
    const { x, y } = play(player ?? world.player, world);
    return { dx: x - world.player.x, dy: y - world.player.y, fire: play(fire, world), bomb: false };
  };

/** Runs the real simulation, and gives back what every enemy did. The same arguments give the same flight. */
export function fly(subject: Subject, options: FlyOptions = {}): Flight {
  const { seconds = Number.POSITIVE_INFINITY, pilot = scripted(options), kinds = [] } = options;
  kinds.forEach(register);
  const world = setUp(subject, options);
  const player = typeof pilot === "string" ? createPilot(pilot, world.seed) : pilot;
  const { record, flight } = createRecorder(world);
  record();
  while (world.status === "playing" && world.tick < ticks(seconds)) {
    step(world, player(world));
    record();
  }
  return flight;
}

function setUp(subject: Subject, options: FlyOptions): World {
  const { seed = 1, level = "normal", threat, plane, adaptive, ghost, player } = options;
  const world = createWorld({
    seed,
    level,
    threat,
    plane,
    debug: { immortal: ghost },
    ...course(subject, adaptive),
  });
  if (player) {
    const { x, y } = play(player, world);
    Object.assign(world.player, { x, y });
  }
  if (world.scene) Object.assign(world.player, { hp: TEST_HP, maxHp: TEST_HP });
  for (const { kind, hp, ...where } of placementsIn(subject)) {
    if (typeof kind !== "string") register(kind);
    const name = typeof kind === "string" ? kind : kind.name;
    checkWave({ name: "placed", squadrons: [{ at: 0, enemy: name, tune: where.tune }] });
    const enemy = spawn(world, name, where, where);
    if (enemy && hp !== undefined) enemy.hp = hp;
  }
  return world;
}

function placementsIn(subject: Subject): Placement[] {
  if (Array.isArray(subject)) return subject;
  return subject !== "campaign" && "kind" in subject ? [subject] : [];
}

/** A scene holds the threat still unless told otherwise, so that what it shows is the wave and not the director. */
function course(subject: Subject, adaptive: boolean | undefined): Partial<WorldOptions> {
  if (subject === "campaign") return { adaptive };
  if ("stage" in subject) return { ...subject, adaptive, mode: "practice" };
  const scene =
    Array.isArray(subject) || "kind" in subject ? { name: "placed", squadrons: [] } : checkWave(subject);
  return { scene, adaptive: adaptive ?? false };
}
