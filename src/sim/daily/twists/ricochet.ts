import { perTick, WIDTH } from "../../field.ts";
import type { TwistDefinition } from "../../player/hooks.ts";

function bounce(thing: { x: number; vx: number }): void {
  if ((thing.x < 2 && thing.vx < 0) || (thing.x > WIDTH - 2 && thing.vx > 0)) thing.vx = -thing.vx;
}

export const ricochet: TwistDefinition = {
  title: "Ricochet",
  rule: "Their bullets bounce off the sides, and so do your shots.",
  threat: 0.22,
  update({ bullets, shots }) {
    // One that flies nearly level would cross the screen for ever.
    for (const bullet of bullets) if (!bullet.script && bullet.vy > perTick(20)) bounce(bullet);
    shots.forEach(bounce);
  },
  marks: () => [{ type: "rails" }],
};
