import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, vi } from "vitest";
import { sim } from "../../src/cli/sim.ts";

/** A folder that is deleted after the file's tests, and a way to write a file in it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "sim-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  let files = 0;
  function file(content, extension = "json") {
    const path = join(folder, `${files++}.${extension}`);
    writeFileSync(path, content);
    return path;
  }
  return { folder, file };
}

export const run = (...args) => runCommand(sim, args);

export async function runCommand(command, args) {
  const [log, error] = ["log", "error"].map((name) =>
    vi.spyOn(console, name).mockImplementation(() => undefined),
  );
  try {
    await command(args);
    return {
      out: log.mock.calls.join("\n"),
      err: error.mock.calls.join("\n"),
      status: process.exitCode ?? 0,
    };
  } finally {
    vi.restoreAllMocks();
    process.exitCode = undefined;
  }
}

export const printed = async (...args) => (await run(...args)).out;
export const json = async (...args) => JSON.parse(await printed(...args, "--json"));
