/** A run's inputs as text. A tick is six digits. After it, a full stop and a digit say how many more times it comes. */
import type { Input } from "../sim/internal.ts";
import { BASE, fromDigits, toDigits } from "./digits.ts";

/** A tick is two 16-bit numbers, each a step of up to 15 px in these parts of a px, with a button in its last bit. */
const PARTS = 1024;
const WIDTH = 6;

const packAxis = (step: number, button: boolean): number =>
  ((Math.round(step * PARTS) << 1) | Number(button)) & 0xffff;

export const packInput = ({ dx, dy, fire, bomb }: Input): number =>
  ((packAxis(dx, fire) << 16) | packAxis(dy, bomb)) >>> 0;

export const unpackInput = (packed: number): Input => ({
  dx: (packed >> 17) / PARTS,
  dy: ((packed << 16) >> 17) / PARTS,
  fire: !!(packed & 0x10000),
  bomb: !!(packed & 1),
});

export function writeInputs(packed: ArrayLike<number>): string {
  const parts: string[] = [];
  for (let index = 0; index < packed.length; index++) {
    const tick = packed[index] as number;
    let repeats = 0;
    for (; packed[index + 1] === tick && repeats < BASE - 1; index++) repeats++;
    parts.push(toDigits(tick, WIDTH), repeats > 0 ? `.${toDigits(repeats, 1)}` : "");
  }
  return parts.join("");
}

/** Gives nothing unless the text holds exactly so many ticks, and never unpacks more than that. */
export function readInputs(text: string, ticks: number): Input[] | undefined {
  const inputs: Input[] = [];
  let read = 0;
  for (const [token] of text.matchAll(/[\w-]{6}(\.[\w-])?/gy)) {
    const input = unpackInput(fromDigits(token, 0, WIDTH));
    const repeats = token.length > WIDTH ? fromDigits(token, WIDTH + 1, 1) : 0;
    if (inputs.length + repeats >= ticks) return undefined;
    for (let copy = 0; copy <= repeats; copy++) inputs.push(input);
    read += token.length;
  }
  return read === text.length && inputs.length === ticks ? inputs : undefined;
}
