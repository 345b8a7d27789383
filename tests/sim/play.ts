/** Ways to set up and run a whole world, for the rules that the wave test kit does not reach. */
import { createWorld, step } from "softkey-squadron";
import { spawn } from "../../src/sim/enemies/spawn.ts";

export const STILL = { dx: 0, dy: 0, fire: false, bomb: false };
export const FIRE = { ...STILL, fire: true };
export const BOMB = { ...STILL, bomb: true };

/** A world in which nothing comes unless a test puts it there. */
export const emptySky = (options = {}) =>
  createWorld({
    seed: 1,
    level: "normal",
    adaptive: false,
    scene: { name: "empty", squadrons: [{ at: 600, enemy: "gnat" }] },
    ...options,
  });

/** Steps with one input or a pilot, for some ticks or until a condition holds, and gives the events. */
export function play(world, control, until) {
  const last = typeof until === "number" ? world.tick + until : Number.POSITIVE_INFINITY;
  const events = [];
  while (world.status === "playing" && world.tick < last && !(typeof until === "function" && until(world))) {
    step(world, typeof control === "function" ? control(world) : control);
    events.push(...world.events);
  }
  return events;
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

/** A bullet falling from just above the plane, `aside` px to its right. */
export function shootAtPlayer({ bullets, player }, aside = 0, speed = 2) {
  const bullet = { x: player.x + aside, y: player.y - 20, vx: 0, vy: speed };
  bullets.push({ ...bullet, shape: "small", by: "scout", grazed: false });
}

/** An enemy straight ahead of the plane. */
export const ahead = (world, kind, away = 120, aside = 0) =>
  spawn(world, kind, { x: world.player.x + aside, y: world.player.y - away });
