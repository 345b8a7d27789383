import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { replayOf } from "../../src/app/run-replay.ts";
import { verify } from "../../src/cli/verify.ts";
import { replayFile } from "../../src/replay/file.ts";
import { lostRun } from "../replay/replays.ts";

const folder = mkdtempSync(join(tmpdir(), "verify-"));
const file = join(folder, "run.json");
afterAll(() => rmSync(folder, { recursive: true }));

const run = lostRun({ mode: "mission", stage: 2, level: "ace", seed: 4, plane: "needle" }, { speed: 0.8 });
const replay = replayOf(run);
const score = run.world.score.toLocaleString("en-GB");

async function verified(change) {
  writeFileSync(file, await replayFile({ ...replay, ...change }).text());
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await verify([file]);
  const result = { status: process.exitCode ?? 0, output: log.mock.calls.join("\n") };
  log.mockRestore();
  process.exitCode = undefined;
  return result;
}

test("a true replay is proved, with its terms and its assist", async () => {
  const { status, output } = await verified({});
  expect(status).toBe(0);
  expect(output).toContain("mission 2, seed 4, ace, needle, slowed to 80%");
  expect(output).toContain(`Proved: ${score} points`);
});

test("a false score fails, and the true one is given", async () => {
  expect(await verified({ ghost: { ...replay.ghost, score: 9_999_990 } })).toEqual({
    status: 1,
    output: expect.stringContaining(`claims 9,999,990 points but, flown again, it scores ${score}`),
  });
});

test("a replay from other rules is tried, and is not called false if it plays out differently", async () => {
  expect(await verified({ rules: 0 })).toMatchObject({ status: 0 });
  expect(await verified({ rules: 0, terms: { ...replay.terms, plane: "bison" } })).toEqual({
    status: 2,
    output: expect.stringContaining(`${score} points were made under other rules`),
  });
});

test("a file that is missing, or is not a replay, is named", async () => {
  writeFileSync(file, "{}");
  await expect(verify([file])).rejects.toThrow(`${file}: That is not a Softkey Squadron replay.`);
  await expect(verify([join(folder, "lost.json")])).rejects.toThrow("lost.json");
  await expect(verify([])).rejects.toThrow("expected one replay file");
});
