/** Moving a save between devices, as a file or a pasted code. */

import { decode, encode } from "../platform/codes.ts";
import { MessageError, msg } from "../sim/internal.ts";
import { readSave } from "./read-save.ts";
import type { Save } from "./save.ts";
import { checkpointOnly, withoutWorld } from "./suspended.ts";

/** Ten Daily scores a day come to under 1 MB a year. */
const MAX_MB = 64;
export const MAX_SAVE_BYTES = MAX_MB * 2 ** 20;

const FILE_NAME = "softkey-squadron-save.json";
const CODE_START = "SQUADRON:";
const CODE_END = ":END";

/** Nothing from outside can vouch for an exact world, so a run travels as its inputs and its checkpoint. */
const portable = (save: Save): Save => ({ ...save, device: undefined, runs: save.runs.map(withoutWorld) });

/** Throws, with a message for the player, rather than make a file that would not import. */
export function exportFile(save: Save): File {
  const file = new File([JSON.stringify(portable(save))], FILE_NAME, { type: "application/json" });
  if (file.size > MAX_SAVE_BYTES)
    throw new MessageError(
      msg("The save is over {size} MB. Discard some waves in the lab.", { size: MAX_MB }),
    );
  return file;
}

/** Replays would make a code too long to paste. */
export const exportCode = async (save: Save): Promise<string> =>
  CODE_START +
  (await encode(await exportFile({ ...save, replays: [], runs: save.runs.map(checkpointOnly) }).text())) +
  CODE_END;

/** Either a file or pasted text may hold the JSON or the code. Rejects with a message for the player. */
export async function readExport(source: Blob | string): Promise<Save> {
  const pasted = typeof source === "string";
  if ((pasted ? source.length : source.size) > MAX_SAVE_BYTES) {
    throw new MessageError(msg("That is over {size} MB, which is too large to be a save.", { size: MAX_MB }));
  }
  const { save, problem } = readSave(await jsonIn((pasted ? source : await source.text()).trim()));
  if (problem) throw new MessageError(problem);
  return portable(save);
}

/** A chat or an e-mail adds line breaks, invisible marks and quoting signs, and words on either side. */
export const codeIn = (text: string): string | undefined =>
  new RegExp(`${CODE_START}([\\w-]*)`).exec(text.replace(/[\s\p{Cf}>]/gu, ""))?.[1];

async function jsonIn(text: string): Promise<string> {
  if (text.startsWith("{")) return text;
  if (text.includes("\0"))
    throw new MessageError(msg("That is not UTF-8 text. Use the file as the game saved it."));
  const code = codeIn(text);
  if (code === undefined)
    throw new MessageError(
      msg("That is not a save, nor a code that starts with {start}", { start: CODE_START }),
    );
  return decode(code, MAX_SAVE_BYTES);
}
