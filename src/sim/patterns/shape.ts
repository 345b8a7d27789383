/** A bullet's shape is worked out from its script, so that its look tells what it will do. */
import { perTick } from "../field.ts";
import type { Formula, Scope } from "./formula.ts";
import {
  type Amount,
  type BulletDefinition,
  type BulletShape,
  lookUp,
  type Pattern,
  type Speed,
  type Step,
} from "./pattern.ts";

/** A bullet that flies straight at this speed or more is a dart, unless it chooses otherwise. */
const FAST = perTick(150);
/** At this speed or less a bullet seems to have stopped. */
const STILL = perTick(15);
/** How many changes of speed are followed to see whether a bullet stops or speeds up. */
const SPEEDS_FOLLOWED = 8;

/** The shape of a bullet fired at `speed`. */
export type ShapeRule = (speed: number, scope: Scope) => BulletShape;

/** A step, and the outermost repeat that it is in. */
export type Reached = [step: Step, loop: Step | undefined];

/** Every step that a script can reach, in order, with each repeat and each named action gone through once. */
export function reachable(pattern: Pattern, script: Step[]): Reached[] {
  const called = new Set<string>();
  const found: Reached[] = [];
  const pending: Reached[] = [];
  const visit = (steps: Step[], loop?: Step): void => {
    for (const step of [...steps].reverse()) pending.push([step, loop]);
  };
  visit(script);
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [step, loop] = next;
    found.push(next);
    if (step.do === "repeat") visit(step.steps, loop ?? step);
    if (step.do === "action" && !called.has(step.label)) {
      called.add(step.label);
      visit(lookUp(pattern.actions, step.label), loop);
    }
  }
  return found;
}

/** Whether it is gone as soon as it has fired, as opposed to firing as it flies. */
function bursts(script: Reached[]): boolean {
  const first = script.findIndex(([step]) => step.do === "fire");
  const end = script.findIndex(([step]) => step.do === "vanish");
  const firingLoop = script[first]?.[1];
  const waitsBetween = ([step, loop]: Reached, index: number): boolean =>
    step.do === "wait" && ((index > first && index < end) || (loop !== undefined && loop === firingLoop));
  return end >= 0 && !script.some(waitsBetween);
}

interface SpeedChange {
  type: Speed["type"];
  amount: Formula;
  term: Formula;
}

function speedAfter(speed: number, { type, amount, term }: SpeedChange, scope: Scope): number {
  if (type === "absolute") return amount(scope);
  return speed + amount(scope) * (type === "sequence" ? term(scope) : 1);
}

/** `script` is all that the bullet's own script can reach. */
export function shapeRule(
  script: Reached[],
  look: BulletDefinition["look"],
  parse: (amount: Amount) => Formula,
): ShapeRule {
  const steps = script.map(([step]) => step);
  const verbs = new Set(steps.map((step) => step.do));
  if (verbs.has("fire")) {
    const shape = bursts(script) ? "pod" : "orb";
    return () => shape;
  }
  const [turns, drifts] = [verbs.has("changeDirection"), verbs.has("accel")];
  const changes = steps
    .filter((step) => step.do === "changeSpeed")
    .slice(0, SPEEDS_FOLLOWED)
    .map(({ speed, term }) => ({
      type: speed.type,
      amount: parse(speed.amount),
      term: parse(term),
    }));

  return (fired, scope) => {
    let speed = fired;
    let stops = Math.abs(speed) <= STILL;
    let speedsUp = false;
    for (const change of changes) {
      // Looking ahead must not use up the world's random numbers.
      const ahead = { ...scope, rand: () => 0.5 };
      const later = speedAfter(speed, change, ahead);
      scope.steps = ahead.steps - 1;
      speedsUp ||= Math.abs(later) > Math.abs(speed);
      stops ||= Math.abs(later) <= STILL;
      // One that goes into reverse stops on the way, and comes back.
      if (later * speed < 0) return "star";
      speed = later;
    }
    if (turns && stops && speedsUp) return "star";
    if (drifts) return "drop";
    if (turns) return "crescent";
    if (speedsUp) return "comet";
    return look ?? (Math.abs(fired) >= FAST ? "dart" : "small");
  };
}
