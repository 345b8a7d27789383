/** Whether the subject can be flown unhurt. */
import { createPilot } from "../../pilots/index.ts";
import { addInput, type InputRun } from "../input-runs.ts";
import type { Course, Outcome } from "./course.ts";
import type { Finding } from "./report.ts";

export const isFlawless = ({ end, struckBy, bossEscaped }: Outcome): boolean =>
  end === "through" && struckBy === undefined && !bossEscaped;

function describe({ end, struckBy, bossEscaped, seconds }: Outcome): string {
  const time = seconds.toFixed(1);
  if (struckBy !== undefined) return `The oracle was struck by ${struckBy} after ${time} s.`;
  if (bossEscaped || end === "stopped") return `The boss got away from the oracle after ${time} s.`;
  return end === "timeUp" ? `It had not ended after ${time} s.` : `The oracle flew it unhurt in ${time} s.`;
}

/** `onTick` is given the ticks flown so far. */
export function flyOracle(course: Course, onTick: (ticks: number) => void): Finding & { beatable: boolean } {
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
  return { beatable: isFlawless(outcome), description: describe(outcome), flight: outcome.flight };
}
