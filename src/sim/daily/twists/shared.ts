import { ticks } from "../../field.ts";
import { sin } from "../../math/trig.ts";
import type { Equipment } from "../../player/hooks.ts";
import type { World } from "../../world.ts";

/** Nothing fires back or is drawn in from nearer than this, in px, as there would be no time to see it. */
export const FAIR_DISTANCE = 70;

/** Swings between -1 and 1, once in so many seconds. */
export const swing = ({ tick }: World, seconds: number): number => sin((2 * Math.PI * tick) / ticks(seconds));

/** A `fired` hook that multiplies the damage of the guns. Unlike `firepower`, it leaves tricks as they are. */
export const gunDamage =
  (scale: number): Equipment["fired"] =>
  (_world, _memory, shot) => {
    shot.damage *= scale;
  };
