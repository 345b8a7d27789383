import type { Pattern } from "../../sim/ai/index.ts";
import type { Wave } from "../../sim/internal.ts";
import { LIMITS, MAX_FILE_BYTES, readBulletML, readWave } from "../../sim/tooling.ts";

/** Past the limits of both formats, since no character takes more than four bytes. */
const MOST_BYTES = Math.max(MAX_FILE_BYTES, 4 * LIMITS.fileLength) + 4;

/**
 * Reads a wave file or a BulletML file, or rejects with a message for the player.
 * A huge file is refused quickly, because only its start is read.
 */
export async function readFile(file: File): Promise<{ wave: Wave } | { pattern: Pattern }> {
  const text = await file.slice(0, MOST_BYTES).text();
  const isXml = /\.xml$/i.test(file.name) || /^\s*<(\?xml|bulletml)/.test(text);
  return isXml ? { pattern: readBulletML(text) } : { wave: readWave(text) };
}
