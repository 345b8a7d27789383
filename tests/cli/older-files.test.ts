import { expect, test } from "vitest";
import { run, scratch } from "./helpers.ts";

const { file } = scratch();
const WAVE = { name: "old", squadrons: [{ at: 0, enemy: "albatross", tune: { "cruise.fan.bullets": 3 } }] };

test.each([
  ["--file", WAVE],
  ["--file", { name: "old", waves: [WAVE] }],
  ["--with", { name: "old", waves: [WAVE] }],
])("%s flies a file from an earlier release, and warns of what it left out", async (flag, data) => {
  const { status, err } = await run(flag, file(JSON.stringify(data)), "--seconds=1");
  expect(status).toBe(0);
  expect(err).toMatch(
    /^Warning: .*cruise.fan.bullets is left out, since albatross no longer has that parameter$/m,
  );
});
