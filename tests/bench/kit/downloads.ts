import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

export const BUDGET_BYTES = 500_000;

/** A build's files at gzip's default level, largest first. Only an install dialog fetches the screenshots. */
export const downloadsOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => statSync(join(folder, name)).isFile() && !name.startsWith("screenshots/"))
    .map((name) => {
      const gzipped = gzipSync(readFileSync(join(folder, name)));
      return { name, gzipped, bytes: gzipped.length };
    })
    .sort((a, b) => b.bytes - a.bytes);

export const totalOf = (files) => files.reduce((total, { bytes }) => total + bytes, 0);
