import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { t } from "../../src/i18n/index.ts";
import { draftOf, draftOfWave } from "../../src/lab/editor/draft.ts";
import { withCopyOf, withNewStage } from "../../src/lab/editor/pack-edits.ts";
import { packFile, packLink, readCode } from "../../src/lab/share/pack-io.ts";
import { readFile } from "../../src/lab/share/read-file.ts";
import { encode } from "../../src/platform/codes.ts";
import { readLink } from "../../src/platform/links.ts";
import { KINDS, STAGES } from "../../src/sim/content/index.ts";
import { buildPack, PACK_VERSION } from "../../src/sim/tooling.ts";

const AMBUSH = JSON.parse(readFileSync("tests/fixtures/ambush.json", "utf8"));
const PAGE = "https://example.org/a/b/?debug#old";

const open = async (code) => draftOf(await readCode(code));
const follow = async (link) => (await open(readLink(link).code)).wave;
const waveLink = (wave, page) => packLink(draftOfWave(wave).pack, 0.4, page);
const waveFile = (wave) => packFile(draftOfWave(wave).pack, 0.4);
const asking = (fields) =>
  JSON.stringify({ name: "bad", squadrons: [{ at: 0, enemy: "stalker", ...fields }] });

test("every wave of the campaign comes back the same from a link and from a file, with its threat", async () => {
  for (const wave of STAGES.flatMap(({ waves }) => waves)) {
    expect(await follow(await waveLink(wave, PAGE))).toEqual(wave);
    expect(await readFile(waveFile(wave))).toMatchObject({ wave, pack: { name: wave.name, threat: 0.4 } });
  }
});

test("a link survives a wrapped line and a full stop, and any name survives a file", async () => {
  const wave = { ...AMBUSH, name: '../<b>"Été"</b>' };
  const link = await waveLink(wave, PAGE);
  expect(link).toMatch(/^https:\/\/example.org\/a\/b\/#pack=[\w-]+$/);
  expect(await follow(`${link.slice(0, 60)} ${link.slice(60)}).`)).toEqual(wave);
  expect(waveFile(wave).name).toBe("b-été-b.json");
  expect(await readFile(waveFile(wave))).toMatchObject({ wave, pack: { name: wave.name } });
});

test("a pack with an enemy and a stage comes back the same from a link and from a file, with its threat", async () => {
  const enemies = withCopyOf({ version: PACK_VERSION, name: "mine", waves: [AMBUSH] }, KINDS.albatross);
  const pack = JSON.parse(JSON.stringify(withNewStage(enemies, buildPack(enemies).kinds)));
  expect((await open(readLink(await packLink(pack, 0.7, PAGE)).code)).pack).toEqual({ ...pack, threat: 0.7 });
  expect((await readFile(packFile(pack, 0.7))).pack).toEqual({ ...pack, threat: 0.7 });
});

test("a link from an earlier release opens in today's names, and says what it left out", async () => {
  const tune = { "cruise.sway.speed": 90, "cruise.fan.bullets": 3 };
  const { wave, pack, warnings } = await open(
    await encode(JSON.stringify({ name: "old", squadrons: [{ at: 0, enemy: "albatross", tune }] })),
  );
  expect(wave.squadrons[0].tune).toEqual({ "wingbeat.sway.speed": 90 });
  expect(warnings.map((each) => t(each))).toEqual([
    expect.stringContaining("cruise.fan.bullets is left out"),
  ]);
  expect(pack.version).toBe(PACK_VERSION);
});

test("a Hindi name keeps its vowels as a file's name", () => {
  expect(waveFile({ ...AMBUSH, name: "तूफ़ानी लहर" }).name).toBe("तूफ़ानी-लहर.json");
});

test("a link that is cut short anywhere says so", async () => {
  const { code } = readLink(await waveLink(AMBUSH, PAGE));
  for (let length = 0; length < code.length; length += 7) {
    await expect(open(code.slice(0, length))).rejects.toThrow("damaged or cut short");
  }
});

test.each([
  ["a million bullets", asking({ tune: { bullets: 1e6 } }), /tune.bullets: expected a number from 1 to \d+/],
  ["a million planes", asking({ count: 1e6 }), /count: expected a whole number from 1 to 50/],
  ["an unknown enemy", asking({ enemy: "constructor" }), /enemy: expected one of/],
  ["what is not JSON", "<html>", /not valid JSON/],
  ["20 MB of spaces", " ".repeat(20e6), /over 256 KB/],
])("a link or a file with %s is refused, and names the cause", async (_, text, cause) => {
  await expect(open(await encode(text))).rejects.toThrow(cause);
  await expect(readFile(new File([text], "wave.json"))).rejects.toThrow(cause);
});
