/** A player's steering as text that a test can hold: `1.5,-2*12 0,0! 0,0*30`. Whether it fires is not part of it. */
import { type Input, ticks } from "../sim/internal.ts";

const STEP = /^([\d.e+-]+),([\d.e+-]+)(!?)(?:\*(\d+))?$/;
const LONGEST = ticks(3600);

export function writeInputs(inputs: readonly Input[]): string[] {
  const runs: [step: string, times: number][] = [];
  for (const { dx, dy, bomb } of inputs) {
    const step = `${dx},${dy}${bomb ? "!" : ""}`;
    const last = runs.at(-1);
    if (last?.[0] === step) last[1]++;
    else runs.push([step, 1]);
  }
  return runs.map(([step, times]) => (times > 1 ? `${step}*${times}` : step));
}

export const readInputs = (text: string): Input[] =>
  (text.match(/\S+/g) ?? []).flatMap((step) => {
    const [, dx, dy, bomb, times = 1] = STEP.exec(step) ?? [];
    const input = { dx: Number(dx), dy: Number(dy), fire: false, bomb: bomb === "!" };
    if (Number.isFinite(input.dx + input.dy) && Number(times) <= LONGEST)
      return Array<Input>(Number(times)).fill(input);
    throw new RangeError(
      `options.inputs: expected steps like 1.5,-2*12, but got ${JSON.stringify(step.slice(0, 40))}`,
    );
  });
