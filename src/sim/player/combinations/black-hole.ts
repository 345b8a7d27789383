import { distance } from "../../math/geometry.ts";
import { retain } from "../../math/lists.ts";
import { blast } from "../harm.ts";
import type { CombinationDefinition } from "../hooks.ts";
import { stackOf } from "../stacks.ts";
import { radiusOf, type Vortex } from "../upgrades/vortex.ts";

/** It bursts as the vortex blows out, or sooner once it has eaten this many bullets. */
const APPETITE = 5;
/** A full one does half as much damage again. */
const BURST = { radius: 70, damage: 1.1, gain: 0.5 };

export const blackHole: CombinationDefinition = {
  title: "Black hole",
  summary: "The vortex eats fire and bursts.",
  icon: `
    ...#####...
    ..#######..
    .###...###.
    ###.....###
    ##.......##
    ##.......##
    ##.......##
    ###.....###
    .###...###.
    ..#######..
    ...#####...`,
  needs: ["vortex", "pulse"],
  flying(world, stack) {
    const { bullets } = world;
    const whirl = stackOf<Vortex>(world, "vortex");
    if (whirl.left === 0) return;
    const before = bullets.length;
    retain(bullets, (bullet) => distance(bullet, whirl.eye) > radiusOf(whirl));
    stack.charge = Math.min(1, stack.charge + (before - bullets.length) / APPETITE);
    if (stack.charge < 1 && whirl.left > 1) return;
    blast(world, whirl.eye, BURST.radius, BURST.damage * (1 + BURST.gain * stack.charge));
    stack.charge = 0;
    whirl.left = 0;
  },
  marks(world) {
    const whirl = stackOf<Vortex>(world, "vortex");
    return whirl.left > 0 ? [{ type: "whirl", at: whirl.eye, radius: radiusOf(whirl), dark: true }] : [];
  },
};
