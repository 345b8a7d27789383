import JSON5 from "json5";
import { checkWave, WaveError } from "./schema.ts";
import type { Wave } from "./wave.ts";

export const MAX_WAVE_BYTES = 256 * 1024;

/** Reads a wave file: JSON, which may have comments, trailing commas and bare keys. Throws a `WaveError`. */
export function readWave(text: string): Wave {
  if (text.length > MAX_WAVE_BYTES || new TextEncoder().encode(text).length > MAX_WAVE_BYTES) {
    throw new WaveError(`the file is over ${MAX_WAVE_BYTES / 1024} KB`);
  }
  if (text.includes("\0")) throw new WaveError("the file is not UTF-8 text; save it as UTF-8");
  return checkWave(parse(text));
}

function parse(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch (error) {
    throw new WaveError((error as Error).message.replace("JSON5:", "not valid JSON:"));
  }
}
