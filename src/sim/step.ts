import "./content/kinds.ts";
import { updatePacing } from "./director/pacing.ts";
import { updateThreat } from "./director/threat.ts";
import { updateEnemies } from "./enemies/update.ts";
import { retain } from "./math/lists.ts";
import { updateBomb } from "./player/bomb.ts";
import { updateBullets } from "./player/bullets.ts";
import { steer } from "./player/flight.ts";
import { watchHabits } from "./player/habits.ts";
import { updateHealth } from "./player/health.ts";
import { updatePickups } from "./player/pickups.ts";
import { updateRamming } from "./player/ramming.ts";
import { updateChain } from "./player/score.ts";
import { updateShots } from "./player/shots.ts";
import { fireWeapon } from "./player/weapons.ts";
import { finish, updateProgress } from "./progress.ts";
import type { Enemy, Input, World } from "./world.ts";

const isAlive = ({ hp }: Enemy): boolean => hp > 0;

/** Advances a world by one tick, a sixtieth of a second. A world that is won or lost stays as it is. */
export function step(world: World, input: Input): void {
  const { player } = world;
  world.events = [];
  if (world.status !== "playing") return;
  world.tick++;

  steer(player, input);
  watchHabits(world);
  updateBomb(world, input.bomb);
  updateHealth(world);
  fireWeapon(world, input.fire);

  updateProgress(world);
  updateEnemies(world);

  updateShots(world);
  updateBullets(world);
  updateRamming(world);
  updatePickups(world);
  retain(world.enemies, isAlive);

  updateChain(world);
  updateThreat(world);
  updatePacing(world);
  if (player.lives === 0 && player.down === 0) finish(world, "lost");
}
