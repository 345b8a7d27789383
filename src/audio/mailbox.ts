/**
 * Passes effects to the worklet through a ring of its parameters, each holding one effect packed in a number.
 * A message would wake the audio thread, which costs a busy frame about an eighth of its time. A parameter only waits to be read.
 */
import type { Command } from "./synth/mixer.ts";

type EffectCommand = Extract<Command, { type: "effect" }>;

/** The parameters' names. There are more than can sound at once. */
export const SLOTS = Array.from({ length: 16 }, (_, index) => `effect${index}`);

/** How many values each field has. Their product must not pass 2²⁴, since a parameter is a 32-bit float. */
const RANGES = { lap: 4, pan: 32, pitch: 1024, effect: 128 };
/** The steps in a pan of 1, and in a semitone. */
const STEPS = { pan: 15, pitch: 8 };

/** Gives a function that writes each effect in the next slot. `names` are the library's effects. */
export function createSender(
  names: string[],
  write: (slot: string, code: number) => void,
): (command: EffectCommand) => void {
  let count = 0;
  return ({ name, pan, semitones }) => {
    // The lap makes a repeat differ from what its slot held, and from the 0 that it starts at.
    const lap = 1 + (Math.floor(count / SLOTS.length) % (RANGES.lap - 1));
    const panStep = Math.round(pan * STEPS.pan) + RANGES.pan / 2;
    const pitchStep = Math.round(semitones * STEPS.pitch) + RANGES.pitch / 2;
    const code = ((names.indexOf(name) * RANGES.pitch + pitchStep) * RANGES.pan + panStep) * RANGES.lap + lap;
    write(SLOTS[count++ % SLOTS.length] as string, code);
  };
}

/** Gives a function that plays whatever is new in the slots. */
export function createReceiver(
  names: string[],
  play: (command: EffectCommand) => void,
): (slots: Record<string, ArrayLike<number>>) => void {
  const seen = new Map<string, number>();
  return (slots) => {
    for (const slot of SLOTS) {
      let code = slots[slot]?.[0] ?? 0;
      if (code === (seen.get(slot) ?? 0)) continue;
      seen.set(slot, code);
      const take = (range: number): number => {
        const value = code % range;
        code = (code - value) / range;
        return value;
      };
      take(RANGES.lap);
      const pan = (take(RANGES.pan) - RANGES.pan / 2) / STEPS.pan;
      const semitones = (take(RANGES.pitch) - RANGES.pitch / 2) / STEPS.pitch;
      play({ type: "effect", name: names[take(RANGES.effect)] as string, pan, semitones });
    }
  };
}
