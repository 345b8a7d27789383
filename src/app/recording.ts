import type { Input, World } from "../sim/world.ts";

/** A run as it can be flown again: where it started, and every tick's input. It is kept only in memory. */
export interface Recording {
  readonly start: World;
  readonly length: number;
  /** Returns the input as it was kept. Step the world with that, so that a replay cannot drift. */
  add(input: Input): Input;
  at(index: number): Input;
}

/** dx, dy and the two buttons. Packed like this, an hour takes under 3 MB and gives the collector no work. */
const STRIDE = 3;
const FIRST_CAPACITY = 4096;
const FIRE = 1;
const BOMB = 2;

export function createRecording(world: World): Recording {
  let numbers = new Float32Array(FIRST_CAPACITY * STRIDE);
  let length = 0;

  function at(index: number): Input {
    const [dx = 0, dy = 0, buttons = 0] = numbers.subarray(index * STRIDE);
    return { dx, dy, fire: (buttons & FIRE) > 0, bomb: (buttons & BOMB) > 0 };
  }

  return {
    start: structuredClone(world),
    get length(): number {
      return length;
    },
    add({ dx, dy, fire, bomb }): Input {
      if (length * STRIDE === numbers.length) {
        const larger = new Float32Array(numbers.length * 2);
        larger.set(numbers);
        numbers = larger;
      }
      numbers.set([dx, dy, (fire ? FIRE : 0) | (bomb ? BOMB : 0)], length * STRIDE);
      return at(length++);
    },
    at,
  };
}
