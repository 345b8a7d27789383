import { ticks } from "../../field.ts";
import type { ModuleDefinition } from "../hooks.ts";
import { giveSupply } from "../pickups.ts";

const RECHARGE_TICKS = ticks(50);

export const capacitor: ModuleDefinition<{ unshieldedTicks: number }> = {
  title: "Capacitor",
  summary: "A shield that grows back. Costs a heart and a bomb.",
  icon: `
    ###########
    ##.......##
    ##...#...##
    ##...#...##
    ##.#####.##
    ##...#...##
    ##...#...##
    .##.....##.
    ..##...##..
    ...#####...
    .....#.....`,
  hp: -1,
  bombs: -1,
  fitted: () => ({ unshieldedTicks: 0 }),
  lifeBegins({ player }) {
    player.shield = true;
  },
  flying(world, memory) {
    memory.unshieldedTicks = world.player.shield ? 0 : memory.unshieldedTicks + 1;
    if (memory.unshieldedTicks >= RECHARGE_TICKS) giveSupply(world, "shield");
  },
  marks: (_world, { unshieldedTicks }) => [
    { type: "gauge", share: unshieldedTicks / RECHARGE_TICKS, supply: "shield" },
  ],
};
