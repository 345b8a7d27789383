import tables from "json5/lib/unicode.js";
import { expect, test } from "vitest";
import { UNICODE } from "../../scripts/build/json5.ts";

test.each(Object.keys(tables))("the page takes every character that JSON5 has as %s", (name) => {
  const characters = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code));
  expect(characters.filter((each) => tables[name].test(each) && !UNICODE[name].test(each))).toEqual([]);
});
