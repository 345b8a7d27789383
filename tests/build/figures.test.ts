import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../cli/helpers.ts";

const { folder } = scratch();

test("`npm run figures` writes the font that the game has, byte for byte", () => {
  const file = join(folder, "figures.otf");
  execFileSync(process.execPath, ["--import", "tsx", "scripts/figures.ts", file]);
  expect(readFileSync(file)).toEqual(readFileSync("src/ui/styles/figures.otf"));
});
