/** How strong the guns may be at each point of a run. They gain two levels a stage, whatever its enemies drop. */
import { stageIn } from "../game-content.ts";
import type { World } from "../world.ts";

export const MAX_POWER = 10;
const LEVELS_A_STAGE = 2;

/** The power that a player who has missed nothing brings to a stage. */
const powerAtStart = (world: World): number => stageIn(world).power ?? 1 + LEVELS_A_STAGE * (world.stage - 1);

/** The most power that pickups give for now: one level more in a stage's first half, and another in its second. */
export function powerLimit(world: World, wave = world.progress.wave): number {
  return Math.min(MAX_POWER, powerAtStart(world) + (wave > world.progress.waves / 2 ? LEVELS_A_STAGE : 1));
}

/** Gives the player the guns that a campaign would have brought to the start of the world's stage, or to its boss. */
export function armForStage(world: World, atBoss = false): void {
  world.player.power = Math.min(MAX_POWER, powerAtStart(world) + (atBoss ? LEVELS_A_STAGE : 0));
}

/** Adds a level, if the limit allows one. */
export function powerUp(world: World): void {
  const { player } = world;
  if (player.power >= powerLimit(world)) return;
  player.power++;
  world.events.push({ type: "power", power: player.power, x: player.x, y: player.y });
}

/** A player who has fallen behind, through deaths or missed pickups, gets a level for clearing a stage. */
export function updatePower(world: World): void {
  if (world.events.some(({ type }) => type === "stageClear")) powerUp(world);
}
