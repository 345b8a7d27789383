import type { Shot, World } from "../world.ts";

/** Gives the shot every field, in one order. An engine is slow over a list of objects of many shapes. */
export function addShot(world: World, shot: Omit<Shot, "id">): void {
  const { style, size, x, y, vx, vy, damage, pierced } = shot;
  const { pierces = 0, turn = null, radius = null, left = null, corrodes = false } = shot;
  const id = world.nextId++;
  world.shots.push({ id, style, size, x, y, vx, vy, damage, pierced, pierces, turn, radius, left, corrodes });
}
