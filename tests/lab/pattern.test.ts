import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { draftOfWave } from "../../src/lab/editor/draft.ts";
import { createPackEditor } from "../../src/lab/editor/pack-editor.ts";
import { readFile } from "../../src/lab/share/read-file.ts";
import { showcase } from "../../src/sim/internal.ts";
import { sandboxWith } from "./helpers.ts";

const RING = readFileSync(new URL("../fixtures/rank-ring.xml", import.meta.url), "utf8");

async function openRing(conditions) {
  const sandbox = sandboxWith("hunter", { pilot: "you", guns: "off", ...conditions });
  const editor = createPackEditor(sandbox, {});
  editor.open(await readFile(new File([RING], "ring.xml")));
  return { sandbox, editor };
}

function firstVolley(sandbox) {
  while (sandbox.buffer.world.bullets.length === 0) sandbox.advance();
  return sandbox.buffer.world.bullets.map(({ shape }) => shape);
}

test.each([
  [0, 4],
  [1, 14],
])("at threat %d the pattern has that rank", async (threat, bullets) => {
  const { sandbox } = await openRing({ threat });
  expect(firstVolley(sandbox)).toEqual(Array(bullets).fill("crescent"));
});

test("scrubbing back and forth gives the same bullets", async () => {
  const { sandbox } = await openRing();
  sandbox.seek(400);
  const { bullets } = structuredClone(sandbox.buffer.world);
  expect(bullets.length).toBeGreaterThan(0);
  sandbox.seek(130);
  sandbox.seek(400);
  expect(sandbox.buffer.world.bullets).toEqual(bullets);
});

test("the kind whose sprite a pattern borrows is itself again in the next wave", async () => {
  const { sandbox, editor } = await openRing();
  const [{ enemy }] = sandbox.scene.wave.squadrons;
  editor.open(draftOfWave(showcase(enemy)));
  const fresh = sandboxWith(enemy, { pilot: "you", guns: "off" });
  expect(firstVolley(sandbox)).toEqual(firstVolley(fresh));
});

test.each([
  ["a byte-order mark, under any name", `\uFEFF${RING}`, "ring.txt"],
  ["CRLF", RING.replaceAll("\n", "\r\n"), "RING.XML"],
])("a pattern with %s opens", async (_, text, name) => {
  const { pattern } = await readFile(new File([RING], "ring.xml"));
  expect(await readFile(new File([text], name))).toMatchObject({ pattern });
});

test.each([
  ["a misspelt element", RING.replaceAll("term>", "trem>"), /<trem> on line 12/],
  ["an empty file", "", /XML/],
  ["a huge file", RING.padEnd(2 ** 22), /200000 characters/],
])("%s is refused in one line", async (_, text, cause) => {
  await expect(readFile(new File([text], "ring.xml"))).rejects.toThrow(cause);
});
