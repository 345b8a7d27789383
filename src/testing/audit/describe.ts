/** What an audit has found, in words. A routine's are words that a person could fly by. */
import { BOMB_TIMER_SECONDS, DEFAULT_SPEED, type Routine } from "../../pilots/routine.ts";
import { type Message, msg, type Point } from "../../sim/internal.ts";
import type { Outcome } from "./course.ts";

export const describePoint = ({ x, y }: Point): string => `(${x}, ${y})`;

const FOLLOWING = {
  // Translators: the points just given are offsets from that enemy.
  toughest: msg("Measure from the boss, or the toughest enemy."),
  nearest: msg("Measure from the nearest enemy."),
  column: msg("Measure x from the nearest enemy."),
};

const BOMBING = {
  timer: msg("Bomb every {seconds} s.", { seconds: BOMB_TIMER_SECONDS }),
  struck: msg("Bomb the moment that you are struck."),
};

function describeWay({ points, speed = DEFAULT_SPEED, follows }: Routine): Message {
  const [from = "", to, third] = points.map(describePoint);
  if (third)
    return msg("Fly round {points} at {speed} px/s.", {
      points: points.map(describePoint).join(", "),
      speed,
    });
  if (to) return msg("Sweep between {from} and {to} at {speed} px/s.", { from, to, speed });
  return msg(follows ? "Keep to {point}." : "Sit still at {point}.", { point: from });
}

/** A sentence for each thing to do. */
export function describeRoutine(routine: Routine): Message[] {
  const { follows, pause, holdsFire, bombs } = routine;
  return [
    describeWay(routine),
    follows && FOLLOWING[follows],
    pause && msg("Wait {seconds} s at each point.", { seconds: pause }),
    holdsFire && msg("Never fire."),
    bombs && BOMBING[bombs],
  ].flatMap((sentence) => sentence || []);
}

/** How the oracle's flight ended. `seconds` is its length, as the reader writes numbers. */
export function describeOutcome({ end, struckBy, bossEscaped }: Outcome, seconds: string): Message {
  if (struckBy !== undefined)
    return msg("The oracle was struck by {enemy} after {seconds} s.", { enemy: struckBy, seconds });
  if (bossEscaped || end === "stopped")
    return msg("The boss got away from the oracle after {seconds} s.", { seconds });
  return msg(
    end === "timeUp" ? "It had not ended after {seconds} s." : "The oracle flew it unhurt in {seconds} s.",
    { seconds },
  );
}
