import type { UpgradeDefinition } from "../hooks.ts";
import { rackOf } from "../launchers.ts";
import { giveSupply } from "../pickups.ts";
import { fills } from "../stacks.ts";

/** The kills that a bomb takes, for one pick. A boss's escorts never run out, so they do not count. */
const KILLS = 80;

export const bombBay: UpgradeDefinition = {
  title: "Bomb bay",
  summary: "Kills rebuild the bombs you spend.",
  icon: `
    ##.......##
    ###########
    ...........
    ...#.#.#...
    ....###....
    ...#####...
    ..#######..
    ..#######..
    ..#######..
    ...#####...
    ....###....`,
  deck: 1,
  most: 2,
  killed(world, stack) {
    const { player, bossId } = world;
    if (bossId === null && fills(stack, stack.picks / KILLS, player.bombs < player.specs.bombs))
      giveSupply(world, "bomb");
  },
  marks: (world, stack) => [
    { type: "gauge", share: stack.charge, supply: "bomb" },
    ...rackOf({ style: "shell" })(world, stack),
  ],
};
