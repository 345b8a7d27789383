/** A routine, in words that a person could fly by. */
import { BOMB_TIMER_SECONDS, DEFAULT_SPEED, type Routine } from "../../pilots/routine.ts";
import type { Point } from "../../sim/internal.ts";

export const describePoint = ({ x, y }: Point): string => `(${x}, ${y})`;

const FOLLOWING = {
  toughest: "Measure from the boss, or the toughest enemy.",
  nearest: "Measure from the nearest enemy.",
  column: "Measure x from the nearest enemy.",
};

const BOMBING = {
  timer: `Bomb every ${BOMB_TIMER_SECONDS} s.`,
  struck: "Bomb the moment that you are struck.",
};

function describeWay({ points, speed = DEFAULT_SPEED, follows }: Routine): string {
  const [first, second, third] = points.map(describePoint);
  if (third) return `Fly round ${points.map(describePoint).join(", ")} at ${speed} px/s.`;
  if (second) return `Sweep between ${first} and ${second} at ${speed} px/s.`;
  return follows ? `Keep to ${first}.` : `Sit still at ${first}.`;
}

export function describeRoutine(routine: Routine): string {
  const { follows, pause, holdsFire, bombs } = routine;
  return [
    describeWay(routine),
    follows && FOLLOWING[follows],
    pause && `Wait ${pause} s at each point.`,
    holdsFire && "Never fire.",
    bombs && BOMBING[bombs],
  ]
    .filter(Boolean)
    .join(" ");
}
