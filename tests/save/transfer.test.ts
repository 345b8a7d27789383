import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { replayOf } from "../../src/app/run-replay.ts";
import { withScore } from "../../src/career/boards.ts";
import { proveImport } from "../../src/save/prove-import.ts";
import { EMPTY_SAVE } from "../../src/save/save.ts";
import { exportCode, exportFile } from "../../src/save/transfer.ts";
import { lostRun } from "../replay/replays.ts";
import { createDevice, damagedJson, damagedText, flown, KEY, VERSION_1 } from "./device.ts";
import { score, threeYears } from "./rows.ts";

const { save } = await createDevice({ [KEY]: VERSION_1 }).open();
const travelled = { ...save, runs: save.runs.map((run) => ({ ...run, exact: null })) };
const code = await exportCode(save);

async function imported(source, device = createDevice()) {
  await (await device.restart()).importFrom(source);
  return (await device.restart()).save;
}

async function deviceInUse() {
  const device = createDevice();
  const store = await device.open();
  store.update((own) => ({
    ...withScore(own, score(70000)),
    settings: { ...own.settings, music: 0 },
    waves: [{ name: "retired", squadrons: [] }],
  }));
  store.suspend({ ...flown(10), score: 150 }, { toBeat: 100 });
  await device.settle();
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
  const device = await deviceInUse();
  const merged = await imported(code, device);
  expect(merged.scores.map(({ points }) => points)).toEqual([412300, 187650, 96400, 70000, 51250]);
  expect(merged.waves.map(({ name }) => name)).toEqual(["<i>hook</i>", "retired 2", "retired"]);
  expect(merged).toMatchObject({
    settings: { music: 0, leftHanded: true },
    reached: { stage: 5 },
    runs: [{ checkpoint: { seed: 7 } }],
  });
  expect(await imported(code, device)).toEqual(merged);
});

test("choosing the imported run enters the score of the one that it replaces", async () => {
  const device = await deviceInUse();
  await (await device.open()).importFrom(code, true);
  const { runs, scores } = (await device.restart()).save;
  expect(runs).toEqual(travelled.runs);
  expect(scores.map(({ points }) => points)).toEqual([412300, 96400, 70000, 51250, 150]);
});

test("a save whose keys another program has sorted adds no second copy of its waves", async () => {
  const device = createDevice({ [KEY]: VERSION_1 });
  const sorted = JSON.stringify(
    JSON.parse(VERSION_1),
    [...new Set(VERSION_1.match(/(?<=")[\w.]+(?=":)/g))].sort(),
  );
  expect(await imported(sorted, device)).toMatchObject({ waves: save.waves });
});

test.each([
  ["a file", exportFile],
  ["a code", exportCode],
])("three years of scores and 200 waves travel as %s, past what localStorage holds", async (_, exportAs) => {
  const large = { ...travelled, ...threeYears() };
  expect(exportFile(large).size).toBeGreaterThan(2e6);
  const device = Object.assign(createDevice(), { quota: 10_000 });
  expect(await imported(await exportAs(large), device)).toEqual(large);
});

test("a save too large to import is not exported", () => {
  const waves = Array(700).fill({ name: "x".repeat(100_000), squadrons: [] });
  expect(() => exportFile({ ...save, waves })).toThrow("over 64 MB");
});

test("with the archive full, an import is refused and changes nothing", async () => {
  const device = Object.assign(await deviceInUse(), { isArchiveFull: true });
  const store = await device.open();
  const before = store.save;
  await expect(store.importFrom(code)).rejects.toThrow("full");
  expect(store.save).toEqual(before);
});

test("an import says whether all of it was stored", async () => {
  expect(await (await createDevice().open()).importFrom(code)).toBe(true);
  expect(await (await Object.assign(createDevice(), { quota: 0 }).open()).importFrom(code)).toBe(false);
});

test("an exact world from outside is never trusted", async () => {
  const elsewhere = createDevice();
  const world = flown(2400);
  (await elsewhere.open()).suspend(world);
  const store = await createDevice().open();
  await store.importFrom(elsewhere.items.get(KEY));
  expect(store.resume()).toMatchObject({ tick: 0, score: world.score });
});

test.each([
  ["nothing", "", "not a save"],
  ["another program's JSON", '{"version": 1}', "not one of Softkey Squadron's"],
  ["a newer save", VERSION_1.replace('"version": 1', '"version": 99'), "newer version"],
  ["a wrong field", VERSION_1.replace("412300", '"lots"'), "scores.0.points"],
  ["a version in quotes", VERSION_1.replace('"version": 1', '"version": "1"'), "version is missing or wrong"],
  ["a date retyped", VERSION_1.replace("2026-12-25", "25/12/2026"), "scores.2.date"],
  ["half a file", VERSION_1.slice(0, 900), "cut short"],
  ["half a code", code.slice(0, 300), "cut short"],
  ["UTF-16", new Blob([Buffer.from(`\uFEFF${VERSION_1}`, "utf16le")]), "UTF-8"],
  ["long text", VERSION_1.padEnd(2 ** 26 + 1), "over 64 MB"],
  ["a large file, which is not even read", { size: 2 ** 32 }, "over 64 MB"],
  [
    "a code that inflates hugely",
    `SQUADRON:${deflateSync(Buffer.alloc(2 ** 27)).toString("base64url")}`,
    "too large",
  ],
])("%s is refused with the cause, and changes nothing", async (_, source, cause) => {
  const device = await deviceInUse();
  const before = [...device.items];
  await expect(imported(source, device)).rejects.toThrow(cause);
  expect([...device.items]).toEqual(before);
});

test("whatever the damage, an import is refused in a sentence or merged, and nothing of ours is lost", async () => {
  const ours = (await (await deviceInUse()).open()).save;
  const stored = JSON.stringify(ours);
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(damagedText(code), damagedText(VERSION_1), damagedJson(VERSION_1)),
      async (text) => {
        const device = createDevice({ [KEY]: stored });
        const store = await device.open();
        await device.settle();
        const before = device.items.get(KEY);
        const refusal = await store.importFrom(text).then(
          () => undefined,
          (error) => error,
        );
        if (refusal) {
          expect(String(refusal)).toMatch(/^Error: Th(e|at) .*$/);
          expect([device.items.get(KEY), store.save]).toEqual([before, ours]);
        }
        const after = await device.restart();
        expect(after.takeWarnings()).toEqual([]);
        expect(after.save.scores).toContainEqual(ours.scores[0]);
        expect(after.save.waves).toContainEqual(ours.waves[0]);
        expect(after.save.runs).toContainEqual(ours.runs[0]);
      },
    ),
    { seed: 1, numRuns: 600 },
  );
});

test("two saves that each have a wave of one name end with two, however often they are swapped", async () => {
  const stores = [await createDevice().open(), await createDevice().open()];
  for (const [index, store] of stores.entries())
    store.update((own) => ({ ...own, waves: [{ name: "My wave", pack: `{"threat":${index}}` }] }));
  for (const from of [0, 1, 0, 1, 0]) await stores[1 - from].importFrom(exportFile(stores[from].save));
  for (const { save } of stores) expect(save.waves.map(({ name }) => name)).toEqual(["My wave 2", "My wave"]);
});

test("an imported replay takes the place of our best only if it proves", async () => {
  const battle = { mode: "endless", level: "ace" };
  const [worse, better] = [1, 2]
    .map((seed) => replayOf(lostRun({ ...battle, seed }, { startedAt: seed })))
    .sort((a, b) => a.ghost.score - b.ghost.score);
  const forged = { ...better, at: 3, ghost: { ...better.ghost, score: 9_999_990 } };
  async function replaysAfter(replay) {
    const store = await createDevice({ [KEY]: JSON.stringify({ ...EMPTY_SAVE, replays: [worse] }) }).open();
    const { proved, refused } = await proveImport(store.save, { ...EMPTY_SAVE, replays: [replay] });
    await store.importSave(proved);
    return [store.save.replays, refused];
  }
  expect(await replaysAfter(better)).toEqual([[better], 0]);
  expect(await replaysAfter(forged)).toEqual([[worse], 1]);
  expect(await replaysAfter({ ...forged, rules: 0 })).toEqual([[{ ...forged, rules: 0 }, worse], 0]);
});
