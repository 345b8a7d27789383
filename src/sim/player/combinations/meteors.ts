import { HEIGHT, WIDTH } from "../../field.ts";
import { pick } from "../../math/random.ts";
import { lerp } from "../../math/scalar.ts";
import type { CombinationDefinition } from "../hooks.ts";
import { type Ammunition, aimAt, EVERYTHING, launch } from "../launchers.ts";
import { targetsIn } from "../shots.ts";
import { isDue } from "../stacks.ts";

const METEOR: Ammunition = { style: "meteor", speed: 420, damage: 0.45, radius: 12, pierces: EVERYTHING };
/** The seconds between two, with no stars caught in a row and with `streak` of them. */
const SHOWER = { slowest: 1.6, fastest: 0.6, streak: 40 };

export const meteors: CombinationDefinition = {
  title: "Meteors",
  summary: "A run of stars calls meteors.",
  icon: `
    ......####.
    .....######
    ..#..######
    .#..#######
    #..########
    ..########.
    .#####.....
    .###..#....
    ##...#..#..
    #...#..#...
    ...#..#....`,
  needs: ["starShot", "tractor"],
  flying(world, stack, firing) {
    const targets = targetsIn(world);
    const seconds = lerp(SHOWER.slowest, SHOWER.fastest, Math.min(1, world.starStreak / SHOWER.streak));
    if (!isDue(stack, seconds, firing && targets.length > 0)) return;
    // They come from below, as nothing that hurts the plane does unannounced.
    const from = { x: pick(world, [0, WIDTH]), y: HEIGHT };
    launch(world, from, METEOR, [aimAt(from, pick(world, targets), METEOR)]);
  },
};
