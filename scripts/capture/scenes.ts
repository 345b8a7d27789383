/** Battles for the camera. Moments are found by what is on screen, not by tick, so they outlive any retuning. */
import { createPilot } from "../../src/pilots/index.ts";
import {
  builtInKind,
  createWorld,
  isBoss,
  onField,
  step,
  ticks,
  WIDTH,
  type World,
  type WorldOptions,
} from "../../src/sim/internal.ts";

export interface Battle extends Partial<WorldOptions> {
  /** Whether to drop a bomb now. The pilot drops none of its own. */
  bombs?(world: World): boolean;
  /** The pilot only dodges, so that an attack goes on. */
  holdsFire?: boolean;
  /** When to stop, if the stage has not ended. */
  mostSeconds?: number;
}

/** How good a picture a world would make. */
export type Rate = (world: World) => number;

/** One stage, flown by the expert pilot who cannot be hurt. It is the same object each time, a tick further on. */
function* fly({ bombs, holdsFire, mostSeconds = Infinity, ...options }: Battle): Generator<World> {
  const world = createWorld({ seed: 1, level: "hard", debug: { immortal: true }, ...options });
  const pilot = createPilot("expert", world.seed);
  const { stage } = world;
  while (world.status === "playing" && world.stage === stage && world.tick < ticks(mostSeconds)) {
    const input = pilot(world);
    step(world, { ...input, fire: input.fire && !holdsFire, bomb: bombs?.(world) ?? false });
    yield world;
  }
}

/** The worlds of so many seconds, from a tick on. */
export function take(battle: Battle, fromTick: number, seconds: number): World[] {
  const worlds: World[] = [];
  for (const world of fly(battle)) {
    if (world.tick >= fromTick) worlds.push(structuredClone(world));
    if (worlds.length === ticks(seconds)) return worlds;
  }
  throw new Error(`Stage ${battle.stage} ended before ${seconds} s of it were filmed`);
}

/** The so many seconds that `rate` likes best, after a run-up that it does not judge. */
export function highlight(battle: Battle, rate: Rate, seconds: number, runUpSeconds = 0): World[] {
  const totals = [0];
  for (const world of fly(battle)) totals.push((totals.at(-1) as number) + rate(world));
  const sums = totals.slice(ticks(seconds)).map((total, start) => total - (totals[start] as number));
  const start = 1 + sums.indexOf(Math.max(...sums));
  return take(battle, start - ticks(runUpSeconds), runUpSeconds + seconds);
}

/** The seconds before and after something first happens. */
export function around(
  battle: Battle,
  happens: (world: World) => boolean,
  secondsBefore: number,
  secondsAfter: number,
): World[] {
  for (const world of fly(battle)) {
    if (happens(world)) return take(battle, world.tick - ticks(secondsBefore), secondsBefore + secondsAfter);
  }
  throw new Error(`The moment never came in ${JSON.stringify(battle)}`);
}

/** The seconds before and after the stage's boss is shot down. */
export const bossFall = (battle: Battle, secondsBefore: number, secondsAfter: number): World[] =>
  around(battle, ({ progress }) => progress.bossDown, secondsBefore, secondsAfter);

const hasBoss = ({ enemies }: World): boolean => enemies.some(({ kind }) => isBoss(builtInKind(kind)));

/** Many kinds of enemy in the clear part of the field, showing their minds and firing, and the player in the thick of it. */
export const dogfight: Rate = (world) => {
  if (hasBoss(world)) return 0;
  const inView = world.enemies.filter((enemy) => onField(enemy, -12) && enemy.y > 50);
  const kinds = new Set(inView.map(({ kind }) => kind)).size;
  const tells = new Set(inView.flatMap(({ tell }) => tell ?? [])).size;
  const kills = world.events.filter(({ type }) => type === "kill").length;
  const offCentre = Math.abs(world.player.x - WIDTH / 2);
  const bullets = Math.min(world.bullets.length, 30);
  return inView.length + 2 * kinds + 8 * tells + 30 * kills + bullets / 3 - offCentre / 10;
};

/** A boss filling the sky with bullets, with as many of its parts as may be. */
export const bossFight: Rate = ({ progress, bullets, enemies }) =>
  progress.phase === "boss" ? bullets.filter(({ y }) => y > 140).length + 6 * enemies.length : 0;
