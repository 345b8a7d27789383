import { afterEach, expect, test, vi } from "vitest";
import { testFile } from "../../src/lab/share/test-file.ts";
import { nodesOf } from "../../src/sim/ai/mind.ts";
import { KINDS, STAGES } from "../../src/sim/content/index.ts";
import { showcase } from "../../src/sim/content/showcase.ts";
import { fly } from "../../src/testing/index.ts";
import { sandboxWith } from "./helpers.ts";

afterEach(() => vi.restoreAllMocks());

function fileFor(subject, conditions) {
  const sandbox = sandboxWith(subject, conditions);
  sandbox.seek(100);
  return testFile(sandbox.scene, sandbox.buffer.inputs);
}

/** Runs a file's tests here and now. The browser's tests give one to Vitest itself. */
const run = (file) =>
  new Function("fly", "expect", "test", file.replace(/^import .*$/gm, ""))(fly, expect, (_, body) => body());

test.each(Object.keys(KINDS))("the test of a %s passes", (kind) => {
  const file = fileFor(kind);
  expect(file).toContain("thinks, flies and fires");
  run(file);
});

test.each(["on", "off"])("the test of a whole wave passes with guns %s", (guns) => {
  const file = fileFor(STAGES[2].waves[4], { guns, threat: 0.8, adaptive: true, seed: 9 });
  expect(file).toContain("threat: 0.8");
  run(file);
});

test("a name that looks like code stays a name", () => {
  const name = '"}; throw 1; /* ` \n\u2028 $& \\';
  const file = fileFor({ ...showcase("gnat"), name });
  expect(file).toContain(JSON.stringify(name));
  run(file);
});

test.each([
  ["gnat", "flaggedChase"],
  ["scout", "pattern"],
  ["scout", "single"],
  ["dodger", "dodge"],
  ["interceptor", "intercept"],
  ["hunter", "seesPlayer"],
  ["stalker", "axisChase"],
  ["leader", "tactics"],
  ["carrier", "summon"],
])("the test of a %s fails when %s is broken", (kind, behaviour) => {
  const file = fileFor(kind);
  const nodes = nodesOf(KINDS[kind].mind).filter(({ name }) => name === behaviour);
  expect(nodes).not.toEqual([]);
  for (const node of nodes) vi.spyOn(node, "update").mockReturnValue(false);
  expect(() => run(file)).toThrow();
});
