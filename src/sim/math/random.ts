import { perTick } from "../field.ts";
import { lerp } from "./scalar.ts";

/** Anything that holds a generator's 32-bit state. A world does. */
export interface Rng {
  random: number;
}

/** Spreads every bit of a 32-bit integer over all the others. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/** A generator of its own for each list of whole numbers. */
export const createRng = (...keys: number[]): Rng => ({
  random: keys.reduce((state, key) => scramble(state + scramble(key)), 1),
});

/** Uniform from 0 up to, but not including, 1: a counter stepped by the golden ratio, then scrambled. */
export function random(rng: Rng): number {
  rng.random = (rng.random + 0x9e3779b9) >>> 0;
  return scramble(rng.random) / 0x1_0000_0000;
}

export const between = (rng: Rng, low: number, high: number): number => lerp(low, high, random(rng));

export const pick = <T>(rng: Rng, items: readonly T[]): T =>
  items[Math.floor(random(rng) * items.length)] as T;

/** Asked once a tick, comes true `perSecond` times a second on average. */
export const happens = (rng: Rng, perSecond: number): boolean => random(rng) < perTick(perSecond);

/** Standard normal, by Marsaglia's polar method. */
export function gaussian(rng: Rng): number {
  for (;;) {
    const x = between(rng, -1, 1);
    const y = between(rng, -1, 1);
    const square = x * x + y * y;
    if (square > 0 && square < 1) return x * Math.sqrt((-2 * logarithm(square)) / square);
  }
}

/** The natural logarithm of a value between 0 and 1, with the same bits in every engine. */
function logarithm(value: number): number {
  let doublings = 0;
  let scaled = value;
  for (; scaled < Math.SQRT1_2; doublings++) scaled *= 2;
  const t = (scaled - 1) / (scaled + 1);
  const tt = t * t;
  return 2 * t * (1 + tt * (1 / 3 + tt * (1 / 5 + tt * (1 / 7 + tt / 9)))) - doublings * Math.LN2;
}
