/** How the plane is being flown, for the upgrades that reward a style. */

import type { GameEvent } from "../events.ts";
import { length } from "../math/geometry.ts";
import { approach } from "../math/scalar.ts";
import type { World } from "../world.ts";
import type { Stack } from "./hooks.ts";

/** In px a tick. Under `steady` the plane counts as still, so that it may creep after a target. Over `most` earns no more. */
const SPEED = { steady: 0.8, most: 2.5 };
/** How much of a charge a tick of holding still gives, and a tick of moving takes away. */
const WARMING = 1 / 24;

/** It goes by the smoothed speed, so shaking on the spot earns little. */
export const distanceFlown = ({ playStyle }: World): number =>
  Math.min(SPEED.most, length(playStyle.vx, playStyle.vy));

/** Fills a charge while the plane holds still and fires, and drains it otherwise. */
export function warmWhileStill(world: World, stack: Stack, firing: boolean): void {
  stack.charge = approach(stack.charge, Number(firing && distanceFlown(world) < SPEED.steady), WARMING);
}

/** How many events of a type this tick has had. */
export const countOf = ({ events }: World, type: GameEvent["type"]): number =>
  events.filter((event) => event.type === type).length;
