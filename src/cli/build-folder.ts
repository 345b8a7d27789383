/** Writes a site to its folder. It replaces or deletes only what an earlier build wrote and nobody has changed since. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { hashOf, type SiteFiles } from "./build-site.ts";
import { fileError, UsageError } from "./errors.ts";

/** Holds the hash of each file that was written, by its path. */
const RECORD = ".squadron-site.json";

/** No part of a path starts with a dot, so none leads out of the folder. */
const RecordSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.record(v.pipe(v.string(), v.regex(/^\w[\w.-]*(\/\w[\w.-]*)*$/)), v.string()),
);

/** A checkout of a site's branch has these before it has a site. */
const isHostingFile = (name: string): boolean => name.startsWith(".") || name === "CNAME";

function readRecord(folder: string): Record<string, string> {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const text = names.includes(RECORD) && readFileSync(join(folder, RECORD), "utf8");
  const { success, output } = v.safeParse(RecordSchema, text);
  if (success) return output;
  if (names.every(isHostingFile)) return {};
  throw new UsageError(
    `--out: ${JSON.stringify(folder)} has files that are not from an earlier build; expected a new or empty folder`,
  );
}

function replaceFiles(folder: string, files: SiteFiles): void {
  const earlier = readRecord(folder);
  const record = Object.fromEntries([...files].map(([path, content]) => [path, hashOf(content)]));
  const present = Object.keys({ ...earlier, ...record }).filter((path) => existsSync(join(folder, path)));
  const foreign = present.find(
    (path) => ![earlier[path], record[path]].includes(hashOf(readFileSync(join(folder, path)))),
  );
  if (foreign)
    throw new UsageError(
      `--out: ${JSON.stringify(join(folder, foreign))} is not as the last build left it; move it away, so that it is not lost`,
    );

  const write = (path: string, content: string | Buffer): void => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  for (const [path, content] of files) write(path, content);
  for (const path of present) if (!files.has(path)) rmSync(join(folder, path));
  write(RECORD, JSON.stringify(record));
}

export function writeSite(folder: string, files: SiteFiles): void {
  try {
    replaceFiles(folder, files);
  } catch (error) {
    throw fileError("--out", folder, error);
  }
}
