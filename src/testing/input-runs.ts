/** A flight's inputs, exactly, with those that repeat written once. */
import { clamp, type Input } from "../sim/internal.ts";

export type InputRun = [dx: number, dy: number, fire: boolean, bomb: boolean, times: number];

/** `step` reads a step in just this way, and JSON can hold neither NaN nor Infinity. */
const finite = (px: number): number => clamp(px, -1e6, 1e6) || 0;

export function addInput(runs: InputRun[], input: Input): void {
  const [dx, dy, fire, bomb] = [finite(input.dx), finite(input.dy), Boolean(input.fire), Boolean(input.bomb)];
  const last = runs.at(-1);
  if (last?.[0] === dx && last[1] === dy && last[2] === fire && last[3] === bomb) last[4]++;
  else runs.push([dx, dy, fire, bomb, 1]);
}

export const inputsOf = (runs: InputRun[]): Input[] =>
  runs.flatMap(([dx, dy, fire, bomb, times]) => Array<Input>(times).fill({ dx, dy, fire, bomb }));
