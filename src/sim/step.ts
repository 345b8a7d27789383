import { dropSpentSquadBoards } from "./blackboards/owners.ts";
import { contentOf } from "./built-in.ts";
import { updateBeams } from "./bullets/beams.ts";
import { updateBullets } from "./bullets/update.ts";
import { updateClouds } from "./cover.ts";
import { updatePacing } from "./director/pacing.ts";
import { updateThreat } from "./director/threat.ts";
import { updateEnemies } from "./enemies/update.ts";
import { attachContent } from "./game-content.ts";
import { retain } from "./math/lists.ts";
import { updateMedals } from "./medals.ts";
import { updateBomb } from "./player/bomb.ts";
import { updateEquipment } from "./player/equipment.ts";
import { updateHealth } from "./player/health.ts";
import { steer } from "./player/movement.ts";
import { updatePickups } from "./player/pickups.ts";
import { updatePlayStyle } from "./player/play-style.ts";
import { updatePower } from "./player/power.ts";
import { updateRamming } from "./player/ramming.ts";
import { updateChain } from "./player/score.ts";
import { updateShots } from "./player/shots.ts";
import { fireWeapon } from "./player/weapons.ts";
import { finish, updateProgress } from "./progress.ts";
import { updateRivalFile } from "./rival-file.ts";
import { updateWrecks } from "./set-pieces/blasts.ts";
import { narrate } from "./story/narrate.ts";
import type { Enemy, Input, World } from "./world.ts";

const isAlive = ({ hp }: Enemy): boolean => hp > 0;

function removeDeadEnemies(world: World): void {
  const { enemies, bossId } = world;
  if (!enemies.every(isAlive)) {
    retain(enemies, isAlive);
    dropSpentSquadBoards(world);
  }
  if (bossId !== null && !enemies.some(({ id }) => id === bossId)) world.bossId = null;
}

/**
 * Advances a world by one tick, a sixtieth of a second. A world that is won or lost stays as it is.
 * A copy of a world plays on in the built-in game: give it to another game's `step` if it belongs there.
 */
export function step(world: World, input: Input): void {
  const { player } = world;
  attachContent(world, contentOf(world));
  world.events = [];
  if (world.status !== "playing") return;
  world.tick++;

  steer(world, input);
  updatePlayStyle(world);
  updateBomb(world, input.bomb);
  updateHealth(world);
  fireWeapon(world, input.fire);

  updateProgress(world);
  updateClouds(world);
  updateEnemies(world);
  updateWrecks(world);

  updateShots(world);
  updateBullets(world);
  updateBeams(world);
  updateRamming(world);
  updatePickups(world);
  updateEquipment(world, input.fire);
  updatePower(world);
  removeDeadEnemies(world);
  updateRivalFile(world);

  updateChain(world);
  // No figure of the tally changes without an event.
  if (world.events.length > 0) updateMedals(world);
  updateThreat(world);
  updatePacing(world);
  narrate(world);
  if (player.lives === 0 && player.respawnTicks === 0) finish(world, "lost");
}
