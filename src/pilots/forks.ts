/** A pilot takes each side of a fork as often as the other. Its seed says which. */
import { createRng, type Point, pick, SIDES, type Side, WIDTH } from "../sim/internal.ts";

/** How far from the middle it keeps, in px. */
const CLEARANCE = 45;

export const chosenSide = (seed: number, stage: number): Side => pick(createRng(seed, stage, WIDTH), SIDES);

/** The nearest place to its goal that is well on the side that it has chosen. */
export const onChosenSide = ({ x, y }: Point, seed: number, stage: number): Point => ({
  x:
    chosenSide(seed, stage) === "left"
      ? Math.min(x, WIDTH / 2 - CLEARANCE)
      : Math.max(x, WIDTH / 2 + CLEARANCE),
  y,
});
