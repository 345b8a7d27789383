import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const BUDGET_BYTES = 500_000;
export const LANGUAGE_BUDGET_BYTES = 80_000;

/** A build's files at gzip's default level, largest first. */
const filesOf = (folder, isWanted) =>
  readdirSync(folder, { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => statSync(join(folder, name)).isFile() && isWanted(name))
    .map((name) => {
      const gzipped = gzipSync(readFileSync(join(folder, name)));
      return { name, gzipped, bytes: gzipped.length };
    })
    .sort((a, b) => b.bytes - a.bytes);

/** All that an English player gets. Only an install dialog fetches the screenshots. */
export const downloadsOf = (folder) => filesOf(folder, (name) => !/^(screenshots|languages)\//.test(name));

/** What a language adds: its own files, and those that all share. */
export const languageDownloadsOf = (folder, code) =>
  filesOf(folder, (name) => ["languages", `languages/${code}`].includes(dirname(name)));

export const totalOf = (files) => files.reduce((total, { bytes }) => total + bytes, 0);
