import { msg } from "../../i18n/index.ts";
import type { Pattern } from "../../sim/ai/index.ts";
import { BUILT_IN, MessageError } from "../../sim/internal.ts";
import { LIMITS, MAX_FILE_BYTES, parseFile, readBulletML, textOfFile } from "../../sim/tooling.ts";
import { type Draft, draftOf, draftOfPattern } from "../editor/draft.ts";
import { causeOf } from "../format.ts";

/** Past the limits of both formats, since no character takes more than four bytes. */
const MOST_BYTES = Math.max(MAX_FILE_BYTES, 4 * LIMITS.fileLength) + 4;

function patternIn(text: string): Pattern {
  try {
    return readBulletML(text);
  } catch (error) {
    // Translators: {fault} is a technical detail, in English.
    throw new MessageError(msg("Its BulletML is refused: {fault}", { fault: causeOf(error) }));
  }
}

/**
 * Reads a wave, a pack or a BulletML file, or rejects with a message for the player.
 * A huge file is refused quickly, because only its start is read.
 */
export async function readFile(file: File, base = BUILT_IN): Promise<Draft> {
  const start = file.slice(0, MOST_BYTES);
  const text = await start.text();
  const isXml = /\.xml$/i.test(file.name) || /^\s*<(\?xml|bulletml)/.test(text);
  if (isXml) return draftOfPattern(file.name, patternIn(text));
  return draftOf(parseFile(textOfFile(new Uint8Array(await start.arrayBuffer()))), base);
}
