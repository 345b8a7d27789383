import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createWorld } from "softkey-squadron";
import { expect, test } from "vitest";
import { extendGhost, MAX_TICKS, startGhost } from "../../src/replay/ghost.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

function heapBytes() {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

test("a ghost that is never saved takes little more memory than its text", () => {
  const world = createWorld({ seed: 1, level: "normal" });
  const ghosts = Array.from({ length: 10 }, () => startGhost(world));
  const before = heapBytes();
  for (const ghost of ghosts) while (ghost.ticks < MAX_TICKS) extendGhost(ghost, world);
  const bytesEach = (heapBytes() - before) / ghosts.length;
  expect(bytesEach).toBeLessThan(5 * ghosts[0].path.length);
});
