import { expect, test } from "vitest";
import { MAX_FILE_BYTES, parseFile } from "../../../src/sim/formats/files.ts";
import { openWave } from "../../../src/sim/formats/open.ts";

const readWave = (text) => openWave(parseFile(text)).wave;

const wave = { name: "ambush", squadrons: [{ at: 0, enemy: "scout", count: 5 }] };
const clean = JSON.stringify(wave, null, 2);

test.each([
  ["plain JSON", clean],
  ["a byte-order mark", `\uFEFF${clean}`],
  ["CRLF", clean.replaceAll("\n", "\r\n")],
  ["comments", `// mine\n${clean.replace("[", "[ /* first */")}`],
  [
    "trailing commas and bare keys",
    "{ name: 'ambush', squadrons: [{ at: 0, enemy: 'scout', count: 5, },], }",
  ],
  ["exactly the greatest size", clean.padEnd(MAX_FILE_BYTES)],
])("a file with %s loads", (_, text) => {
  expect(readWave(text)).toEqual(wave);
});

test.each([
  ["", /^not valid JSON: invalid end of input at 1:1$/],
  [clean.replace('"scout",', '"scout"'), /^not valid JSON: .* at 7:7$/],
  [clean.replace("5", "0"), /^squadrons\[0\].count: expected/],
  [clean.padEnd(MAX_FILE_BYTES + 1), /^the file is over 256 KB$/],
])("bad file %# is refused: $1", (text, message) => {
  expect(() => readWave(text)).toThrow(message);
});
