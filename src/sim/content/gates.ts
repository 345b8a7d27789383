/** Steps of a pattern that are taken only when it is fair to take them. */
import { HEIGHT, patterns, type Step, WIDTH } from "../ai/index.ts";

/** Takes the steps if the formula comes to 0 or more. */
export const unlessNegative = (formula: string, steps: Step[]): Step =>
  patterns.repeat(`max(0, min(1, floor(${formula}) + 1))`, steps);

/** Nearer than this, in px, a new bullet would leave the player no time to react. */
const TOO_NEAR = 56;

/** Takes the steps if a point is on screen and not on top of the player. The point is the firer's own by default. */
export function ifFairFrom(steps: Step[], x = "$x", y = "$y"): Step {
  const onScreen = `min(min(${x}, ${WIDTH} - ${x}), min(${y}, ${HEIGHT} - ${y}))`;
  const [across, down] = [`(${x} - $playerX)`, `(${y} - $playerY)`];
  return unlessNegative(
    `min(${onScreen}, ${across} * ${across} + ${down} * ${down} - ${TOO_NEAR * TOO_NEAR})`,
    steps,
  );
}
