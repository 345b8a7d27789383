import fc from "fast-check";
import { expect, test } from "vitest";
import { challengeLink, readLink } from "../../src/platform/links.ts";
import { damagedText } from "../save/device.ts";

const PAGE = "https://example.test/a/b/";
const challenge = { mode: "endless", level: "hard", seed: 90210, score: 123450 };
const TEXT = "endless-hard-90210-123450-e66ibc";

test("a challenge from the first release keeps its form", () => {
  expect(challengeLink(challenge, `${PAGE}?debug#old`)).toBe(`${PAGE}?challenge=${TEXT}`);
});

test.each([`?challenge=${TEXT}`, `#challenge=${TEXT}`, `?from=chat&challenge=${TEXT}).`])(
  "%s is read",
  (end) => {
    expect(readLink(PAGE + end)).toEqual({ type: "challenge", challenge });
  },
);

test("a Daily challenge must be for a date, since its score goes on that day's board", () => {
  const typeOf = (seed) => readLink(challengeLink({ ...challenge, mode: "daily", seed }, PAGE)).type;
  expect([20261225, 20261325, 7].map(typeOf)).toEqual(["challenge", "damaged", "damaged"]);
});

test("a damaged link says so, and never gives another battle or score", () => {
  fc.assert(
    fc.property(damagedText(TEXT), (text) => {
      expect([
        { type: "challenge", challenge },
        { type: "damaged", message: expect.stringContaining("damaged") },
      ]).toContainEqual(readLink(`${PAGE}?challenge=${text}`));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ["?play=daily", { type: "play", mode: "daily" }],
  ["?play=arms-race", { type: "play", mode: "arms-race" }],
  ["#nemesis=eJw-_A).", { type: "nemesis", code: "eJw-_A" }],
  ["?play=endless", { type: "play", mode: "endless" }],
  ["?play=<b>", { type: "damaged", message: expect.stringContaining("arms-race, daily, endless") }],
  ["?debug&bullets=20", undefined],
  ["", undefined],
])("%s", (end, link) => {
  expect(readLink(PAGE + end)).toEqual(link);
});
