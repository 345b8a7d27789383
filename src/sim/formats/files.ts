/** Reads the files that people write: waves and packs. They are JSON, and may have comments, trailing commas and bare keys. */
import JSON5 from "json5";
import { msg } from "../message.ts";
import { isObject } from "../validation.ts";
import { WaveError } from "../waves/schema.ts";
import type { Bundle } from "./build.ts";
import { openPack } from "./open.ts";

export const MAX_FILE_BYTES = 256 * 1024;

const NOT_UTF8 = msg("the file is not UTF-8 text; save it as UTF-8");

function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new WaveError(msg("the file is over {size} KB", { size: MAX_FILE_BYTES / 1024 }));
}

/** One byte past the limit is enough to refuse a file of any size. */
export function textOfFile(bytes: Uint8Array): string {
  checkSize(bytes.length);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new WaveError(NOT_UTF8);
  }
}

export function parseFile(text: string): unknown {
  checkSize(text.length);
  checkSize(new TextEncoder().encode(text).length);
  if (text.includes("\0")) throw new WaveError(NOT_UTF8);
  try {
    return JSON5.parse(text);
  } catch (error) {
    const fault = (error as Error).message.replace("JSON5: ", "");
    const text = /'[“”„‘’«»]'/.test(fault)
      ? msg('not valid JSON: {fault}. That is a curly quote: type a straight one, "')
      : msg("not valid JSON: {fault}");
    throw new WaveError({ text, values: { fault } });
  }
}

/** A file that is not a pack is taken for a wave, so that its faults are reported as a wave's. */
export const isPack = (data: unknown): boolean =>
  isObject(data) &&
  !("squadrons" in data) &&
  ["enemies", "waves", "stages", "patterns"].some((key) => key in data);

/** Reads a pack file into what `createGame` and `fly` take. Throws one line that names the field at fault. */
export function readPack(text: string): Required<Bundle> {
  const { kinds, waves, stages, warnings } = openPack(parseFile(text));
  return { kinds, waves, stages, warnings };
}
