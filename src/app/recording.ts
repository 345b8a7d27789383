import { packInput, readInputs, unpackInput, writeInputs } from "../replay/inputs.ts";
import { type Replay, startOf } from "../replay/replay.ts";
import { copyWorld, type Input, type World } from "../sim/internal.ts";

/** A run as it can be flown again: where it started, and every tick's input, which takes 0.9 MB an hour. */
export interface Recording {
  readonly start: World;
  readonly length: number;
  /** The ticks after which the rival's file was burnt. */
  readonly burns: readonly number[];
  /** Takes steps of up to 15 px, and returns the input as it was kept. Step the world with that, or a replay drifts. */
  add(input: Input): Input;
  at(index: number): Input;
  /** The inputs as a replay holds them. */
  text(): string;
}

const FIRST_TICKS = 1024;

export function createRecording(
  world: World,
  earlier: Input[] = [],
  burns: readonly number[] = [],
): Recording {
  let packed = new Uint32Array(FIRST_TICKS);
  let length = 0;
  /** The text of the first so many ticks, kept so that each save writes only what is new. */
  let written = { ticks: 0, text: "" };

  const at = (index: number): Input => unpackInput(packed[index] as number);

  function add(input: Input): Input {
    if (length === packed.length) {
      const full = packed;
      packed = new Uint32Array(Math.ceil(1.25 * length));
      packed.set(full);
    }
    packed[length] = packInput(input);
    return at(length++);
  }

  function text(): string {
    // The last input may go on repeating, which would change its text.
    let repeatStart = length;
    while (repeatStart > written.ticks && packed[repeatStart - 1] === packed[length - 1]) repeatStart--;
    written = {
      ticks: repeatStart,
      text: written.text + writeInputs(packed.subarray(written.ticks, repeatStart)),
    };
    return written.text + writeInputs(packed.subarray(repeatStart, length));
  }

  earlier.forEach(add);
  return {
    start: copyWorld(world),
    burns,
    get length(): number {
      return length;
    },
    add,
    at,
    text,
  };
}

/** Gives nothing if the inputs are damaged. */
export function recordingOf(replay: Replay): Recording | undefined {
  const inputs = readInputs(replay.inputs, replay.ghost.ticks);
  return inputs && createRecording(startOf(replay), inputs, replay.burns);
}
