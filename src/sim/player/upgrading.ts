import type { World } from "../world.ts";
import { fit } from "./equipment.ts";
import type { Upgrade } from "./upgrades/index.ts";

export function takeUpgrade(world: World, name: Upgrade): void {
  world.player.upgrades.push(name);
  fit(world, { from: "upgrades", name });
}
