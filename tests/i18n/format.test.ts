import { expect, test } from "vitest";
import { identify } from "../../src/app/identify.ts";
import { errorText } from "../../src/i18n/errors.ts";
import {
  andList,
  capitals,
  commaList,
  decimal,
  firstWeekday,
  formatDate,
  formatMonth,
  formatWeekday,
  percent,
} from "../../src/i18n/format.ts";
import { readChallenge } from "../../src/replay/challenge.ts";
import { readReplayFile } from "../../src/replay/file.ts";
import { readExport } from "../../src/save/transfer.ts";
import { speak } from "./stub-language.ts";

const samples = () => [
  percent(0.456),
  decimal(1.5, 2),
  formatDate("2027-03-01"),
  formatMonth("2027-03"),
  formatWeekday("2027-03-01"),
  andList(["A", "B"]),
];

test("figures, dates and lists follow the language as it changes", () => {
  expect(samples()).toEqual(["46%", "1.50", "2027-03-01", "March 2027", "Mon", "A and B"]);
  speak("de");
  expect(samples()).toEqual(["46\u00a0%", "1,50", "01.03.2027", "März 2027", "Mo", "A und B"]);
});

test("the week's first day and capitals follow the locale", () => {
  expect(firstWeekday()).toBe(1);
  speak("pt-BR");
  expect(firstWeekday()).toBe(0);
  speak("tr");
  expect(capitals("i")).toBe("İ");
});

test("a share that rounds to nothing has no sign", () => {
  expect(percent(-0.001)).toBe("0%");
});

test("a row of facts leaves out those that are empty", () => {
  expect(commaList(["Stage 2", false, "", 0, undefined, "hard"])).toBe("Stage 2, hard");
  expect(commaList([])).toBe("");
});

test.each([
  ["challenge", async () => readChallenge("daily-normal")],
  ["replay", () => readReplayFile(new Blob(["{}"]))],
  ["save", () => readExport("{}")],
  ["code", () => readExport("SQUADRON:abc")],
  ["paste", () => identify("hello")],
])("a bad %s is refused in the player's language, with no English left", async (_, read) => {
  speak("ru");
  expect(await read().catch(errorText)).toBe("Ж");
});

test("the browser's own error is quoted inside a sentence", () => {
  expect(errorText(new TypeError("Load failed"))).toBe("Something went wrong: Load failed");
});
