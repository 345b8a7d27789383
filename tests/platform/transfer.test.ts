import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withScore } from "../../src/platform/records.ts";
import { exportCode, exportFile } from "../../src/platform/transfer.ts";
import { createDevice, damagedJson, damagedText, flown, KEY, score, VERSION_1 } from "./device.ts";

const { save } = createDevice({ [KEY]: VERSION_1 }).open();
const travelled = { ...save, run: { ...save.run, exact: null } };
const code = await exportCode(save);

async function imported(source, device = createDevice()) {
  await device.open().importSave(source);
  return device.open().save;
}

function deviceInUse() {
  const device = createDevice();
  const store = device.open();
  store.update((own) => ({
    ...withScore(own, score(70000)),
    settings: { ...own.settings, music: 0 },
    waves: [{ name: "retired", squadrons: [] }],
  }));
  store.suspend(flown(10));
  return device;
}

test.each([
  ["a file", exportFile(save)],
  ["a file with a byte-order mark and CRLF", new Blob([`\uFEFF${VERSION_1.replaceAll("\n", "\r\n")}`])],
  ["a file's pasted text", VERSION_1],
  ["a code", code],
  ["a code kept in a file", new Blob([`${code}\n`])],
  ["a code quoted in an e-mail", `My save:\n${code.replace(/.{1,60}/g, "> $&\r\n")}Sent from my phone`],
])("%s carries everything to a new device", async (_, source) => {
  expect(await imported(source)).toEqual(travelled);
});

test("a code survives spaces and line breaks anywhere", async () => {
  const gap = fc.tuple(
    fc.nat(code.length),
    fc.constantFrom(" ", "\n", "\r\n", "\t", "\u00a0", "\u200b", "\u00ad"),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(gap), async (gaps) => {
      const spaced = gaps.reduce((text, [at, space]) => text.slice(0, at) + space + text.slice(at), code);
      expect(await imported(spaced)).toEqual(travelled);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("an import merges, and a second time changes nothing", async () => {
  const device = deviceInUse();
  const merged = await imported(code, device);
  expect(merged.scores.map(({ points }) => points)).toEqual([412300, 96400, 70000, 51250]);
  expect(merged.waves.map(({ name }) => name)).toEqual(["retired", "<i>hook</i>", "retired 2"]);
  expect(merged).toMatchObject({
    settings: { music: 0, leftHanded: true },
    reached: { stage: 5 },
    run: { checkpoint: { seed: 7 } },
  });
  expect(await imported(code, device)).toEqual(merged);
});

test("an exact world from outside is never trusted", async () => {
  const elsewhere = createDevice();
  const world = flown(2400);
  elsewhere.open().suspend(world);
  const store = createDevice().open();
  await store.importSave(elsewhere.items.get(KEY));
  expect(store.resume()).toMatchObject({ tick: 0, score: world.score });
});

test.each([
  ["nothing", "", "not a save"],
  ["another program's JSON", '{"version": 1}', "not one of Softkey Squadron's"],
  ["a newer save", VERSION_1.replace('"version": 1', '"version": 2'), "newer version"],
  ["a wrong field", VERSION_1.replace("412300", '"lots"'), "scores.0.points"],
  ["a version in quotes", VERSION_1.replace('"version": 1', '"version": "1"'), "version is missing or wrong"],
  ["a date retyped", VERSION_1.replace("2026-12-25", "25/12/2026"), "scores.2.date"],
  ["half a file", VERSION_1.slice(0, 900), "cut short"],
  ["half a code", code.slice(0, 300), "cut short"],
  ["UTF-16", new Blob([Buffer.from(`\uFEFF${VERSION_1}`, "utf16le")]), "UTF-8"],
  ["long text", VERSION_1.padEnd(2 ** 20 + 1), "over 1 MB"],
  ["a large file, which is not even read", { size: 2 ** 32 }, "over 1 MB"],
  [
    "a code that inflates hugely",
    `SQUADRON:${deflateSync(Buffer.alloc(2 ** 26)).toString("base64url")}`,
    "too large",
  ],
])("%s is refused with the cause, and changes nothing", async (_, source, cause) => {
  const device = deviceInUse();
  const before = [...device.items];
  await expect(imported(source, device)).rejects.toThrow(cause);
  expect([...device.items]).toEqual(before);
});

test("whatever the damage, an import is refused in a sentence or merged, and nothing of ours is lost", async () => {
  const stored = deviceInUse().items.get(KEY);
  const ours = JSON.parse(stored);
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(damagedText(code), damagedText(VERSION_1), damagedJson(VERSION_1)),
      async (text) => {
        const device = createDevice({ [KEY]: stored });
        const refusal = await device
          .open()
          .importSave(text)
          .catch((error) => error);
        if (refusal) {
          expect(String(refusal)).toMatch(/^Error: Th(e|at) .*$/);
          expect(device.items.get(KEY)).toBe(stored);
        }
        const after = device.open();
        expect(after.takeNotices()).toEqual([]);
        expect(after.save.scores).toContainEqual(ours.scores[0]);
        expect(after.save.waves).toContainEqual(ours.waves[0]);
        expect(after.save.run).toEqual(ours.run);
      },
    ),
    { seed: 1, numRuns: 600 },
  );
});
