import { noteDamage } from "../director/evidence.ts";
import { isStruggling } from "../director/mercy.ts";
import { HEIGHT, ticks, WIDTH } from "../field.ts";
import type { Player, World } from "../world.ts";
import { beginLife, forEachFitted } from "./equipment.ts";
import { dropPickup } from "./pickups.ts";
import { breakChain } from "./score.ts";

export const START = { x: WIDTH / 2, y: HEIGHT - 70 } as const;

/** A bomb this many ticks after a strike still saves the player. */
const GRACE_TICKS = 8;
const SAFE_AFTER_HIT = ticks(1.5);
const SAFE_AFTER_RESPAWN = ticks(3);
const DOWN_TICKS = ticks(1.3);

/** Whether anything can touch the player now. An immortal one is a ghost, except among a benchmark's bullets. */
export const isExposed = ({ player, debug }: World): boolean =>
  player.invulnerableTicks === 0 &&
  player.deathbombTicks === 0 &&
  player.respawnTicks === 0 &&
  (!debug.immortal || debug.bullets > 0);

export function strike(world: World, by: string, id: number): void {
  const { player } = world;
  if (!world.debug.immortal) player.deathbombTicks = GRACE_TICKS;
  // What strikes the last wreck, on the tick that ends the run, did not shoot it down.
  if (player.lives > 0) player.struckBy = { kind: by, id };
  world.events.push({ type: "struck", by, id, x: player.x, y: player.y });
}

export function updateHealth(world: World): void {
  const { player } = world;
  if (player.invulnerableTicks > 0) player.invulnerableTicks--;
  if (player.deathbombTicks > 0 && --player.deathbombTicks === 0) takeHit(world);
  else if (player.respawnTicks > 0 && --player.respawnTicks === 0 && player.lives > 0) respawn(world);
}

function takeHit(world: World): void {
  const { player } = world;
  const { x, y } = player;
  player.invulnerableTicks = SAFE_AFTER_HIT;
  noteDamage(world);
  world.events.push({ type: player.shield ? "shielded" : "hurt", x, y });
  if (player.shield) {
    player.shield = false;
    return;
  }
  player.hits++;
  world.tally.hits++;
  breakChain(world);
  if (!world.debug.durable && --player.hp === 0) loseLife(world);
}

function loseLife(world: World): void {
  const { player } = world;
  player.lives--;
  player.respawnTicks = DOWN_TICKS;
  player.wingmen = [];
  forEachFitted(world, (equipment, memory) => equipment.lifeEnds?.(world, memory));
  player.bomb.left = 0;
  world.tally.deaths++;
  world.bullets.length = 0;
  world.events.push({ type: "death", x: player.x, y: player.y });
  // The level of power that is lost can be caught again, so that one death does not lead to the next.
  if (player.power === 1) return;
  player.power--;
  dropPickup(world, "power", { x: player.x, y: Math.min(player.y, HEIGHT / 3) });
}

export const bombsAtRespawn = ({ bombs, specs }: Player): number => Math.max(bombs, specs.bombs);

export function respawn(world: World): void {
  const { player } = world;
  Object.assign(player, START);
  player.hp = player.maxHp;
  player.invulnerableTicks = SAFE_AFTER_RESPAWN;
  player.bombs = bombsAtRespawn(player);
  beginLife(world);
  world.bullets.length = 0;
  world.events.push({ type: "respawn", ...START });
  world.player.shield ||= isStruggling(world);
}
