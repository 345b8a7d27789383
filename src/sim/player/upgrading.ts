/** Fits what a draft gives. */
import { contentIn } from "../game-content.ts";
import type { World } from "../world.ts";
import { type Combination, completedBy } from "./combinations/index.ts";
import { type EquipmentName, fit } from "./equipment.ts";
import type { Stack } from "./hooks.ts";
import { MAX_BOMBS } from "./pickups.ts";
import { stackOf } from "./stacks.ts";
import type { Upgrade } from "./upgrades/index.ts";

function fitStack(world: World, piece: EquipmentName): void {
  const { player } = world;
  fit(world, piece);
  Object.assign(player.equipment.at(-1)?.memory ?? {}, { picks: 1, charge: 0 } satisfies Stack);
  player.bombs = Math.min(player.bombs, MAX_BOMBS);
}

/** Gives the combinations that it forms. A checkpoint from other rules may hold too many of one, and those do nothing. */
export function takeUpgrade(world: World, name: Upgrade): Combination[] {
  const { upgrades } = world.player;
  const formed = completedBy(upgrades, name);
  if (!upgrades.includes(name)) fitStack(world, { from: "upgrades", name });
  else if (stackOf(world, name).picks < contentIn(world).upgrades[name].most) stackOf(world, name).picks++;
  upgrades.push(name);
  for (const each of formed) fitStack(world, { from: "combinations", name: each });
  return formed;
}
