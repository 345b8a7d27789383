import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { patchFiles } from "../../scripts/build/kaboom.ts";

const KABOOM = "node_modules/kaboom";
const PATCH = readFileSync("scripts/build/kaboom.patch", "utf8").replaceAll("\r\n", "\n");

test("the patch gives the same source from a checkout with either kind of line end", () => {
  const files = patchFiles(KABOOM, PATCH);
  expect(files.get(`${KABOOM}/src/app.ts`)).toContain("function setAsleep");
  expect(patchFiles(KABOOM, PATCH.replaceAll("\n", "\r\n"))).toEqual(files);
});

test("a hunk that no longer matches Kaboom's source is an error that names the file", () => {
  const outdated = PATCH.replace("-\tcanvasEvents.keyup", "-\tcanvasEvents.keyUp");
  expect(() => patchFiles(KABOOM, outdated)).toThrow(/no longer applies to .*src\/app\.ts/);
});
