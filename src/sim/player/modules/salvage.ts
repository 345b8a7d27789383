import { distance } from "../../math/geometry.ts";
import type { ModuleDefinition } from "../hooks.ts";
import { giveSupply, isUseful } from "../pickups.ts";

/** So many kills within `REACH` px of a damaged plane mend it. */
const KILLS = 25;
const REACH = 80;

export const salvage: ModuleDefinition<{ kills: number }> = {
  // Translators: Repairs made from wrecks.
  title: "Salvage",
  summary: "Close kills mend you. One bomb fewer.",
  icon: `
    ......###..
    .....###...
    .....##...#
    .....###.##
    ....#######
    ...#######.
    ..#####....
    .#####.....
    #####......
    #.##.......
    ###........`,
  bombs: -1,
  fitted: () => ({ kills: 0 }),
  flying(world, memory) {
    if (!isUseful("repair", world)) return;
    for (const event of world.events) {
      if (event.type === "kill" && distance(event, world.player) <= REACH) memory.kills++;
    }
    if (memory.kills < KILLS) return;
    memory.kills = 0;
    giveSupply(world, "repair");
  },
  marks: (world, { kills }) =>
    isUseful("repair", world)
      ? [
          { type: "reach", radius: REACH },
          { type: "gauge", share: kills / KILLS, supply: "repair" },
        ]
      : [],
};
