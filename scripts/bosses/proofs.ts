/** What must hold for every attack of every boss. Each proof gives its counter-examples. */
import { createPilot, type Pilot } from "../../src/pilots/index.ts";
import { inBounds } from "../../src/pilots/plan.ts";
import {
  copyWorld,
  lerp,
  PLAYER_BOUNDS,
  type Point,
  perTick,
  range,
  step,
  ticks,
  type World,
} from "../../src/sim/internal.ts";
import { type Fight, STILL, startFight } from "./fights.ts";

type Attack = Omit<Fight, "level" | "threat">;

const FOLLOW = { distances: [20, 45, 70], sides: 8, within: ticks(10) };
/** A seat that lasts this long is as good as safe, even if the attack is not over. */
const SEATS = { columns: 9, rows: 10, within: ticks(30) };
/** The time that a boss is given to fly in before it is followed. */
const ENTRANCE = ticks(2);

/** What strikes the plane first, if anything does before the boss is gone or the time is up. */
function striker(world: World, pilot: Pilot, limit = Number.POSITIVE_INFINITY): string | undefined {
  for (let tick = 0; tick < limit && world.bossId !== null; tick++) {
    step(world, pilot(world));
    for (const event of world.events) if (event.type === "struck") return event.by;
  }
  return undefined;
}

function isHitAt(start: World, place: (world: World) => Point, fire: boolean, limit: number): boolean {
  const world = copyWorld(start);
  Object.assign(world.player, place(world));
  const pilot: Pilot = ({ player }) => ({
    dx: place(world).x - player.x,
    dy: place(world).y - player.y,
    fire,
    bomb: false,
  });
  return striker(world, pilot, limit) !== undefined;
}

/** On normal, a plane that follows the boss closely without dodging is hit within 10 s. */
export function safeFollowers(attack: Attack): string[] {
  const start = startFight({ ...attack, level: "normal" });
  start.debug.immortal = true;
  for (let tick = 0; tick < ENTRANCE; tick++) step(start, STILL);
  start.debug.immortal = false;
  return FOLLOW.distances.flatMap((px) =>
    range(FOLLOW.sides).flatMap((side) => {
      const angle = (2 * Math.PI * side) / FOLLOW.sides;
      const [dx, dy] = [Math.round(px * Math.cos(angle)), Math.round(px * Math.sin(angle))];
      const beside = ({ enemies, bossId, player }: World): Point => {
        const boss = enemies.find(({ id }) => id === bossId) ?? player;
        return inBounds(boss.x + dx, boss.y + dy);
      };
      return isHitAt(start, beside, false, FOLLOW.within) ? [] : `(${dx}, ${dy})`;
    }),
  );
}

/** On normal, a plane that sits still anywhere and fires is hit before the attack is over. */
export function safeSeats(attack: Attack): string[] {
  const start = startFight({ ...attack, level: "normal" });
  const { left, right, top, bottom } = PLAYER_BOUNDS;
  return range(SEATS.rows).flatMap((row) =>
    range(SEATS.columns).flatMap((column) => {
      const x = Math.round(lerp(left, right, column / (SEATS.columns - 1)));
      const y = Math.round(lerp(top, bottom, row / (SEATS.rows - 1)));
      return isHitAt(start, () => ({ x, y }), true, SEATS.within) ? [] : `(${x}, ${y})`;
    }),
  );
}

/** At full threat the oracle beats the attack unhurt, with no bomb. */
export function oracleFaults(attack: Attack): string[] {
  const world = startFight({ ...attack, level: "ace", threat: 1 });
  const began = world.tick;
  const by = striker(world, createPilot("oracle", attack.seed));
  if (by) return [`struck by ${by} after ${perTick(world.tick - began).toFixed(1)} s`];
  return world.progress.bossDown ? [] : ["the boss got away"];
}
