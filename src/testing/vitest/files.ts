/** What a failed test leaves under test-results. */
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { RunnerTestCase } from "vitest";

const FOLDER = "test-results/flights";
/** A longer link would bury the failure that it explains. */
const LONGEST_LINK = 2000;

const counts = new WeakMap<object, number>();

/** Saves a file under a name of the test's own, and gives its path. */
export function save(test: RunnerTestCase, extension: string, text: string): string {
  const words = `${basename(test.file.name)} ${test.name}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = `${[...words.join("-")].slice(0, 50).join("")}-${test.id.replace(/^-/, "")}`;
  counts.set(test, (counts.get(test) ?? 0) + 1);
  const file = join(FOLDER, `${stem}-${counts.get(test)}.${extension}`);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, text);
  return file;
}

/** The link itself, or a page that leads to it. */
export const shortLink = (test: RunnerTestCase, link: string): string =>
  link.length <= LONGEST_LINK
    ? link
    : save(
        test,
        "html",
        `<!doctype html><meta http-equiv="refresh" content="0; url=${link.replaceAll("&", "&amp;")}">\n`,
      );
