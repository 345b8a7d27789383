import type { Input, World } from "../sim/internal.ts";

/** A run as it can be flown again: where it started, and every tick's input. It is kept only in memory. */
export interface Recording {
  readonly start: World;
  readonly length: number;
  /** Takes steps of up to 15 px, and returns the input as it was kept. Step the world with that, or a replay drifts. */
  add(input: Input): Input;
  at(index: number): Input;
}

/** A tick is two 16-bit numbers, each a step in these parts of a px with a button in its last bit: 0.9 MB an hour. */
const PARTS = 1024;
const PAGE_TICKS = 1024;

const pack = (step: number, button: boolean): number => (Math.round(step * PARTS) << 1) | Number(button);

export function createRecording(world: World): Recording {
  const pages: Int16Array[] = [];
  let length = 0;

  function at(index: number): Input {
    const page = pages[Math.floor(index / PAGE_TICKS)] as Int16Array;
    const across = page[(index % PAGE_TICKS) * 2] as number;
    const down = page[(index % PAGE_TICKS) * 2 + 1] as number;
    return { dx: (across >> 1) / PARTS, dy: (down >> 1) / PARTS, fire: !!(across & 1), bomb: !!(down & 1) };
  }

  return {
    start: structuredClone(world),
    get length(): number {
      return length;
    },
    add({ dx, dy, fire, bomb }): Input {
      const slot = (length % PAGE_TICKS) * 2;
      if (slot === 0) pages.push(new Int16Array(PAGE_TICKS * 2));
      const page = pages.at(-1) as Int16Array;
      page[slot] = pack(dx, fire);
      page[slot + 1] = pack(dy, bomb);
      return at(length++);
    },
    at,
  };
}
