import { createPilot, type Pilot, type PilotName } from "../pilots/index.ts";
import { KINDS } from "../sim/content/kinds.ts";
import { createWorld, type WorldOptions } from "../sim/create.ts";
import type { EnemyKind } from "../sim/enemies/kind.ts";
import { register } from "../sim/enemies/registry.ts";
import { PLAYER_BOUNDS, perTick, ticks } from "../sim/field.ts";
import { step } from "../sim/step.ts";
import type { Point, World } from "../sim/world.ts";
import { ANYTHING, BOOLEAN, check, checkFields, isObject, listOf, numberFrom, type Rule } from "./check.ts";
import { isKind } from "./enemy.ts";
import type { Flight } from "./flight.ts";
import { createRecorder } from "./recorder.ts";
import { courseOf, placementsIn, putOnField, type Subject } from "./subject.ts";

export type { Subject };

type Script<T> = T | ((seconds: number, world: World) => T);

export interface FlyOptions
  extends Partial<Pick<WorldOptions, "seed" | "level" | "threat" | "plane" | "adaptive">> {
  /** The longest it flies. It stops sooner when nothing is left, or the run is over. */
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

const POINT: Rule = [
  "a point like { x: 120, y: 330 }",
  (point) => isObject(point) && Number.isFinite(point.x) && Number.isFinite(point.y),
];

const orScript = ([expected, holds]: Rule): Rule => [
  `${expected}, or a function that gives it`,
  (value) => typeof value === "function" || holds(value),
];

const OPTIONS: Record<keyof FlyOptions, Rule> = {
  seconds: numberFrom(0, Number.POSITIVE_INFINITY),
  player: orScript(POINT),
  fire: orScript(BOOLEAN),
  pilot: ANYTHING,
  ghost: BOOLEAN,
  seed: ANYTHING,
  level: ANYTHING,
  threat: numberFrom(0, 1),
  adaptive: BOOLEAN,
  plane: ANYTHING,
  kinds: listOf("results of enemy()", isKind),
};

/** Runs the real simulation, and gives back what every enemy did. The same arguments give the same flight. */
export function fly(subject: Subject, options: FlyOptions = {}): Flight {
  checkFields("options", options, OPTIONS);
  const placed = placementsIn(subject).map(({ kind }) => kind);
  try {
    [...(options.kinds ?? []), ...placed.filter(isKind)].forEach(register);
    return run(setUp(subject, options), options);
  } finally {
    // A kind of your own may have the name of one of the game's, but stands in for it in this flight only.
    Object.values(KINDS).forEach(register);
  }
}

function setUp(subject: Subject, options: FlyOptions): World {
  const { seed = 1, level = "normal", threat, plane, adaptive, ghost, player } = options;
  const debug = { immortal: ghost };
  const world = createWorld({ seed, level, threat, plane, debug, ...courseOf(subject, adaptive) });
  if (player) {
    const { x, y } = pointOf(player, 0, world);
    check("options.player.x", x, numberFrom(PLAYER_BOUNDS.left, PLAYER_BOUNDS.right));
    check("options.player.y", y, numberFrom(PLAYER_BOUNDS.top, PLAYER_BOUNDS.bottom));
    Object.assign(world.player, { x, y });
  }
  if (world.scene) Object.assign(world.player, { hp: TEST_HP, maxHp: TEST_HP });
  for (const placement of placementsIn(subject)) putOnField(world, placement);
  return world;
}

function run(world: World, options: FlyOptions): Flight {
  const lastTick = ticks(options.seconds ?? Number.POSITIVE_INFINITY);
  const pilot = pilotFor(options, world.seed);
  const { record, flight } = createRecorder(world);
  record();
  while (world.status === "playing" && world.tick < lastTick) {
    step(world, pilot(world));
    record();
  }
  return flight;
}

function pilotFor({ pilot, player, fire }: FlyOptions, seed: number): Pilot {
  if (pilot === undefined) {
    return (world) => {
      // This step ends on the next tick, so that is the time at which the script must be met.
      const { x, y } = pointOf(player ?? world.player, world.tick + 1, world);
      return {
        dx: x - world.player.x,
        dy: y - world.player.y,
        fire: play(fire ?? false, world.tick, world),
        bomb: false,
      };
    };
  }
  if (fire !== undefined || typeof player === "function") {
    throw new RangeError("options.pilot: a pilot steers and fires by itself, so leave out the script");
  }
  return typeof pilot === "function" ? pilot : createPilot(pilot, seed);
}

const play = <T>(script: Script<T>, tick: number, world: World): T =>
  script instanceof Function ? script(perTick(tick), world) : script;

function pointOf(script: Script<Point>, tick: number, world: World): Point {
  const point = play(script, tick, world);
  check("options.player", point, POINT);
  return point;
}
