/** Whether the subject can be flown unhurt. */
import { createPilot } from "../../pilots/index.ts";
import { addInput, type InputRun } from "../input-runs.ts";
import type { Course, Outcome } from "./course.ts";

export const isFlawless = ({ end, struckBy, bossEscaped }: Outcome): boolean =>
  end === "through" && struckBy === undefined && !bossEscaped;

export interface OracleFlight {
  beatable: boolean;
  outcome: Outcome;
}

/** `onTick` is given the ticks flown so far. */
export function flyOracle(course: Course, onTick: (ticks: number) => void): OracleFlight {
  const oracle = createPilot("oracle", 0);
  const inputs: InputRun[] = [];
  let flown = 0;
  const outcome = course.flyPilot(
    (world) => {
      const input = oracle(world);
      addInput(inputs, input);
      onTick(++flown);
      return input;
    },
    { inputs },
    { seed: 0, limit: "struck", continues: 0 },
  );
  return { beatable: isFlawless(outcome), outcome };
}
