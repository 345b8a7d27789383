import { best } from "../math/lists.ts";
import { random } from "../math/random.ts";
import { lerp } from "../math/scalar.ts";
import type { Supply } from "../names.ts";
import { isUseful } from "../player/pickups.ts";
import { weaponAfter } from "../player/weapon-pickup.ts";
import type { Cargo } from "../waves/wave.ts";
import type { World } from "../world.ts";

/** How likely each supply is at no threat and at full: protection when the player struggles, firepower when not. */
const WEIGHTS: [Supply, calm: number, fierce: number][] = [
  ["repair", 4, 1],
  ["shield", 2, 0.7],
  ["bomb", 1, 1.3],
  ["power", 1.5, 2],
  ["wingman", 1, 1.5],
];

/** Power that the player has no room for is still worth points, so it stays in the draw. */
export function neededSupply(world: World): Supply {
  const choice = best(WEIGHTS, ([supply, calm, fierce]) =>
    supply === "power" || isUseful(supply, world) ? lerp(calm, fierce, world.threat) * random(world) : 0,
  );
  return choice?.[0] ?? "power";
}

/** What a cargo turns out to be. A `weapon` starts as one that the plane does not have. */
export function supplyFor(world: World, cargo: Cargo): Supply {
  if (cargo === "weapon") return weaponAfter(world.player.weapon);
  return cargo === "needed" ? neededSupply(world) : cargo;
}
