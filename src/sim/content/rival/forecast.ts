/** Which way the player will break from the next shot. Vixen fires by it, and so does Overlord, which has read her file. */
import { WIDTH } from "../../ai/index.ts";
import { type RivalFile, TOPICS } from "./file.ts";
import { MIDDLE } from "./watch.ts";

export interface BreakForecast {
  /** -1 is the screen's left. */
  side: number;
  chance: number;
}

/** The side on which the middle of the screen lies, or 0 for a plane that is there. */
export const inwardsFrom = (x: number): number =>
  Math.abs(x - WIDTH / 2) > MIDDLE ? Math.sign(WIDTH / 2 - x) : 0;

const oddsOf = (chance = 0.5): number => chance / (1 - chance);

/** It weighs the player's latest breaks together with their liking for the middle, from `x`. */
export function forecastBreak({ dodge, room }: RivalFile, x: number): BreakForecast {
  const inwards = inwardsFrom(x);
  const { I, O } = TOPICS.room.predict(room).chances;
  const right =
    oddsOf(TOPICS.dodge.predict(dodge).chances.R) * (inwards === 0 ? 1 : oddsOf(inwards > 0 ? I : O));
  return { side: right > 1 ? 1 : -1, chance: Math.max(right, 1) / (1 + right) };
}
