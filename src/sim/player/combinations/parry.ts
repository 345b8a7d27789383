import { distance } from "../../math/geometry.ts";
import { retain } from "../../math/lists.ts";
import { clamp } from "../../math/scalar.ts";
import { countOf } from "../flying.ts";
import type { CombinationDefinition } from "../hooks.ts";
import { type Ammunition, fan, launch } from "../launchers.ts";
import { isDue } from "../stacks.ts";
import { RIPOSTE } from "../upgrades/riposte.ts";

/** It turns the bullets within `radius` px, and always sends back from `fewest` to `most`. */
const PARRY = { seconds: 3, radius: 30, fewest: 6, most: 12 };
const RETURNED: Ammunition = { ...RIPOSTE, damage: 0.36, size: 2 };

export const parry: CombinationDefinition = {
  title: "Parry",
  summary: "A near miss turns their fire back.",
  icon: `
    ##.......##
    ###.....###
    .###...###.
    ..###.###..
    ...#####...
    ....###....
    .#.#####.#.
    ..###.###..
    ..##...##..
    .#..#.#..#.
    #.........#`,
  needs: ["riposte", "deflector"],
  flying(world, stack) {
    if (!isDue(stack, PARRY.seconds, countOf(world, "nearMiss") > 0)) return;
    const { player, bullets } = world;
    const before = bullets.length;
    retain(bullets, (bullet) => distance(bullet, player) > PARRY.radius);
    const count = clamp(before - bullets.length, PARRY.fewest, PARRY.most);
    world.events.push({ type: "blast", x: player.x, y: player.y, radius: PARRY.radius });
    launch(world, player, RETURNED, fan(count, 180 / count));
  },
  marks: (_world, { charge }) => (charge === 1 ? [{ type: "reach", radius: PARRY.radius }] : []),
};
