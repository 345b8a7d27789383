/** The files that the command reads and writes. */
import { createReadStream, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { Pattern } from "../sim/ai/index.ts";
import { LIMITS, MAX_FILE_BYTES, parseFile, readBulletML, textOfFile } from "../sim/tooling.ts";
import { blaming, fileError, UsageError } from "./errors.ts";

/** This file is two folders down from the package's root, both as source and as built. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const isPatternFile = (file: string): boolean => /\.xml$/i.test(file);

/** One byte past a limit is enough to refuse a file of any size. */
async function readPast(limit: number, flag: string, file: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(file, { end: limit }));
  } catch (error) {
    throw fileError(flag, file, error);
  }
}

/** A wave or a pack, not yet checked. */
export async function readDataFile(flag: string, file: string): Promise<unknown> {
  const bytes = await readPast(MAX_FILE_BYTES, flag, file);
  return blaming(file, () => parseFile(textOfFile(bytes)));
}

export async function readPatternFile(file: string): Promise<Pattern> {
  // No character takes more than four bytes.
  const bytes = await readPast(4 * LIMITS.fileLength, "--file", file);
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  return blaming(file, () => readBulletML(new TextDecoder(encoding).decode(bytes)));
}

/** The same for every path or link that leads to one file. */
function identityOf(flag: string, file: string): string {
  try {
    const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
    return stats ? `${stats.dev}:${stats.ino}` : resolve(file);
  } catch (error) {
    throw fileError(flag, file, error);
  }
}

/** Refuses two flags that name one file. List those that are read before those that are written. */
export function checkDistinctFiles(filesByFlag: Record<string, string | undefined>): void {
  const flags = new Map<string, string>();
  for (const [flag, file] of Object.entries(filesByFlag)) {
    if (file === undefined) continue;
    const identity = identityOf(flag, file);
    const earlier = flags.get(identity);
    if (earlier)
      throw new UsageError(
        `${flag}: ${JSON.stringify(file)} is also the ${earlier} file; expected another, so that nothing is overwritten`,
      );
    flags.set(identity, flag);
  }
}

export function writeOutput(flag: string, file: string, text: string): void {
  try {
    writeFileSync(file, text);
  } catch (error) {
    throw fileError(flag, file, error);
  }
}
