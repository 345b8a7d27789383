/** Battles for the camera. Moments are found by what is on screen, not by tick, so they outlive any retuning. */
import { createPilot } from "../../src/pilots/index.ts";
import { createWorld, type WorldOptions } from "../../src/sim/create.ts";
import { isBoss } from "../../src/sim/enemies/kind.ts";
import { kindOf } from "../../src/sim/enemies/registry.ts";
import { onField, ticks } from "../../src/sim/field.ts";
import { step } from "../../src/sim/step.ts";
import type { World } from "../../src/sim/world.ts";

export interface Battle extends Partial<WorldOptions> {
  /** Whether to drop a bomb now. The pilot drops none of its own. */
  bombs?(world: World): boolean;
}

/** One stage, flown by the expert pilot who cannot be hurt. It is the same object each time, a tick further on. */
function* fly({ bombs, ...options }: Battle): Generator<World> {
  const world = createWorld({ seed: 1, level: "hard", debug: { immortal: true }, ...options });
  const pilot = createPilot("expert", world.seed);
  const { stage } = world;
  while (world.status === "playing" && world.stage === stage) {
    step(world, { ...pilot(world), bomb: bombs?.(world) ?? false });
    yield world;
  }
}

/** The worlds of so many seconds, from a tick on. */
export function take(battle: Battle, fromTick: number, seconds: number): World[] {
  const worlds: World[] = [];
  for (const world of fly(battle)) {
    if (world.tick >= fromTick) worlds.push(structuredClone(world));
    if (worlds.length === ticks(seconds)) break;
  }
  return worlds;
}

/** The tick that starts the run of so many seconds which `rate` likes best. */
export function findBest(battle: Battle, seconds: number, rate: (world: World) => number): number {
  const totals = [0];
  for (const world of fly(battle)) totals.push((totals.at(-1) as number) + rate(world));
  const sums = totals.slice(ticks(seconds)).map((total, start) => total - (totals[start] as number));
  return 1 + sums.indexOf(Math.max(...sums));
}

const hasBoss = ({ enemies }: World): boolean => enemies.some(({ kind }) => isBoss(kindOf(kind)));

/** Many kinds of enemy in the clear part of the field, showing their minds and firing. */
export function dogfight(world: World): number {
  if (hasBoss(world)) return 0;
  const inView = world.enemies.filter((enemy) => onField(enemy, -12) && enemy.y > 50);
  const kinds = new Set(inView.map(({ kind }) => kind)).size;
  const tells = inView.filter(({ tell }) => tell).length;
  const kills = world.events.filter(({ type }) => type === "kill").length;
  return inView.length + 2 * kinds + 5 * tells + 30 * kills + Math.min(world.bullets.length, 30) / 3;
}

/** A boss under fire and filling the sky, with as many of its parts as may be. */
export const bossFight = (world: World): number =>
  world.progress.phase === "boss" && hasBoss(world) ? world.bullets.length + 6 * world.enemies.length : 0;
