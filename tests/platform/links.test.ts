import fc from "fast-check";
import { createWorld } from "softkey-squadron";
import { expect, test } from "vitest";
import { challengeLink, readLink } from "../../src/platform/links.ts";
import { FIRE, play } from "../sim/play.ts";
import { damagedText } from "./device.ts";

const PAGE = "https://example.test/a/b/";
const challenge = { mode: "endless", level: "hard", seed: 90210, score: 123450 };
const TEXT = "endless-hard-90210-123450-e66ibc";

test("the link's form stays as it was released", () => {
  expect(challengeLink(challenge, `${PAGE}?debug#old`)).toBe(`${PAGE}?challenge=${TEXT}`);
});

test.each([`?challenge=${TEXT}`, `#challenge=${TEXT}`, `?from=chat&challenge=${TEXT}).`])(
  "%s is read",
  (end) => {
    expect(readLink(PAGE + end)).toEqual({ type: "challenge", challenge });
  },
);

test.each([5, -5, 2 ** 32 + 5, 1798000000000])("seed %d gives both players the same battle", (seed) => {
  const ours = createWorld({ seed, level: "normal" });
  const theirs = createWorld(readLink(challengeLink(ours, PAGE)).challenge);
  expect(play(theirs, FIRE, 1500)).toEqual(play(ours, FIRE, 1500));
});

test("a Daily challenge must be for a date, since its score goes on that day's board", () => {
  const typeOf = (seed) => readLink(challengeLink({ ...challenge, mode: "daily", seed }, PAGE)).type;
  expect([20261225, 20261325, 7].map(typeOf)).toEqual(["challenge", "damaged", "damaged"]);
});

test("practice has no link", () => {
  expect(challengeLink({ ...challenge, mode: "practice" }, PAGE)).toBeUndefined();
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
  ["?play=endless", { type: "play", mode: "endless" }],
  ["?play=<b>", { type: "damaged", message: expect.stringContaining("daily or endless") }],
  ["?debug&bullets=20", undefined],
  ["", undefined],
])("%s", (end, link) => {
  expect(readLink(PAGE + end)).toEqual(link);
});
