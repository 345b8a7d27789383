import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readWaveCode, waveFile, waveLink } from "../../src/lab/share/pack-io.ts";
import { readFile } from "../../src/lab/share/read-file.ts";
import { encode } from "../../src/platform/codes.ts";
import { readLink } from "../../src/platform/links.ts";
import { STAGES } from "../../src/sim/content/index.ts";

const AMBUSH = JSON.parse(readFileSync("tests/fixtures/ambush.json", "utf8"));
const PAGE = "https://example.org/a/b/?debug#old";

const follow = (link) => readWaveCode(readLink(link).code);
const asking = (fields) =>
  JSON.stringify({ name: "bad", squadrons: [{ at: 0, enemy: "stalker", ...fields }] });

test("every wave of the campaign comes back the same from a link and from a file", async () => {
  for (const wave of STAGES.flatMap(({ waves }) => waves)) {
    expect(await follow(await waveLink(wave, PAGE))).toEqual(wave);
    expect(await readFile(waveFile(wave))).toEqual({ wave });
  }
});

test("a link survives a wrapped line and a full stop, and any name survives a file", async () => {
  const wave = { ...AMBUSH, name: '../<b>"Été"</b>' };
  const link = await waveLink(wave, PAGE);
  expect(link).toMatch(/^https:\/\/example.org\/a\/b\/#wave=[\w-]+$/);
  expect(await follow(`${link.slice(0, 60)} ${link.slice(60)}).`)).toEqual(wave);
  expect(waveFile(wave).name).toBe("b-été-b.json");
  expect(await readFile(waveFile(wave))).toEqual({ wave });
});

test("a link that is cut short anywhere says so", async () => {
  const { code } = readLink(await waveLink(AMBUSH, PAGE));
  for (let length = 0; length < code.length; length += 7) {
    await expect(readWaveCode(code.slice(0, length))).rejects.toThrow("damaged or cut short");
  }
});

test.each([
  ["a million bullets", asking({ tune: { bullets: 1e6 } }), /tune.bullets: expected a number from 1 to \d+/],
  ["a million planes", asking({ count: 1e6 }), /count: expected a whole number from 1 to 50/],
  ["an unknown enemy", asking({ enemy: "constructor" }), /enemy: expected one of/],
  ["what is not JSON", "<html>", /not valid JSON/],
  ["20 MB of spaces", " ".repeat(20e6), /over 256 KB/],
])("a link or a file with %s is refused, and names the cause", async (_, text, cause) => {
  await expect(readWaveCode(await encode(text))).rejects.toThrow(cause);
  await expect(readFile(new File([text], "wave.json"))).rejects.toThrow(cause);
});
