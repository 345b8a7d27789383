import fc from "fast-check";
import { createWorld, RULES_VERSION } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { optionsForChallenge, worldOptions } from "../../src/app/run-options.ts";
import { challengeFrom } from "../../src/app/run-replay.ts";
import { fromBase64Url, toBase64Url } from "../../src/platform/codes.ts";
import { challengeLink, readLink } from "../../src/platform/links.ts";
import { challengeOf, MAX_LINK_LENGTH } from "../../src/replay/challenge.ts";
import { extendGhost, placeAt, scoreAt, startGhost } from "../../src/replay/ghost.ts";
import { DEFAULT_SETTINGS } from "../../src/save/settings.ts";
import { distance, range, ticks } from "../../src/sim/internal.ts";
import { checksum } from "../../src/sim/math/checksum.ts";
import { damagedText, runOf } from "../save/device.ts";
import { FIRE, play } from "../sim/play.ts";
import { DAILY, replayFor } from "./replays.ts";

const PAGE = "https://example.test/a/b/";
const MISSION = { mode: "mission", stage: 2, level: "hard", seed: 9, plane: "bison", modules: ["magnet"] };

const sent = (challenge) => readLink(challengeLink(challenge, PAGE)).challenge;
const takenUp = (challenge, settings) =>
  createWorld(worldOptions(optionsForChallenge(sent(challenge)), { ...DEFAULT_SETTINGS, ...settings }));

const mission = challengeOf(replayFor(ticks(20), { ...MISSION, adaptive: false }, { speed: 0.7 }));

test("a challenge is flown on the sender's terms, whatever the receiver has chosen", () => {
  const world = takenUp(mission, { level: "easy", plane: "needle", modules: ["winch"], adaptive: true });
  expect(world).toMatchObject({
    mode: "mission",
    stage: 2,
    level: "hard",
    adaptive: false,
    player: { plane: "bison", modules: ["magnet"] },
    lineup: { fixed: true, waveThreats: mission.lineup.waveThreats },
  });
  expect(sent(mission)).toMatchObject({ speed: 0.7, rules: RULES_VERSION, score: mission.score });
});

test.each([5, -5, 2 ** 32 + 5, 1798000000000])("seed %d gives both players the same battle", (seed) => {
  const ours = createWorld({ mode: "endless", seed, level: "normal" });
  const theirs = takenUp(challengeFrom(runOf(ours)));
  expect(play(theirs, FIRE, 600)).toEqual(play(ours, FIRE, 600));
});

test("practice makes no challenge", () => {
  expect(challengeFrom(runOf(createWorld({ mode: "practice", seed: 1, level: "easy" })))).toBeUndefined();
});

describe("a link's ghost", () => {
  /** It circles the field every twelve seconds, and scores ten points a tick. */
  const at = (tick) => ({ x: 120 + 90 * Math.sin(tick / 115), y: 250 + 90 * Math.cos(tick / 115) });
  function ghostOf(minutes) {
    const worldAt = (tick) => ({ player: { plane: "bison", ...at(tick) }, score: 10 * tick });
    const ghost = startGhost(worldAt(0));
    for (const tick of range(ticks(60 * minutes))) extendGhost(ghost, worldAt(tick + 1));
    return ghost;
  }

  test("flies five minutes within 6 px of the sender, with the sender's running score", () => {
    const ghost = ghostOf(5);
    const received = sent({ ...mission, ghost, score: ghost.score }).ghost;
    const moments = range(ghost.ticks / 10 - 20).map((index) => 10 * index);
    const worst = (error) => Math.max(...moments.map(error));
    expect(worst((tick) => distance(placeAt(received, tick), at(tick)))).toBeLessThan(6);
    expect(worst((tick) => Math.abs(scoreAt(received, tick) - 10 * tick))).toBeLessThan(ghost.score / 1000);
    expect(scoreAt(received, ghost.ticks)).toBe(ghost.score);
  });

  test.each([0, 1, 5, 60])("of %d minutes fits in 2,000 characters, on a long address too", (minutes) => {
    const waveThreats = range(30).map((wave) => [2, wave, 0.57]);
    const challenge = { ...mission, lineup: { fixed: false, waveThreats }, ghost: ghostOf(minutes) };
    for (const page of [PAGE, `${PAGE}${"folder/".repeat(60)}`]) {
      const link = challengeLink(challenge, page);
      expect(link.length).toBeLessThanOrEqual(MAX_LINK_LENGTH);
      expect(readLink(link).challenge.ghost.ticks).toBe(ticks(60 * minutes));
    }
  });
});

test("the threats of 200 waves fit in a link", () => {
  const waveThreats = range(200).map((index) => [1 + Math.floor(index / 40), index % 40, index / 200]);
  const challenge = { ...mission, mode: "campaign", stage: undefined, lineup: { fixed: false, waveThreats } };
  expect(challengeLink(challenge, PAGE).length).toBeLessThanOrEqual(MAX_LINK_LENGTH);
  expect(sent(challenge).lineup.waveThreats).toHaveLength(200);
});

describe("a link that is not as it was sent", () => {
  const text = new URL(challengeLink(mission, PAGE)).searchParams.get("challenge");
  const read = (given) => readLink(`${PAGE}?challenge=${given}`);

  test("still opens if it was wrapped, or ends a sentence", () => {
    expect(read(`${text.slice(0, 70)}%0D%0A%20${text.slice(70)}).`)).toEqual(read(text));
  });

  test("says that it is damaged, and never gives another battle", () => {
    const damaged = { type: "damaged", message: expect.stringContaining("damaged or cut short") };
    fc.assert(
      fc.property(
        damagedText(text),
        (given) => void expect([read(text), damaged]).toContainEqual(read(given)),
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  test("says that it is too long", () => {
    expect(read("a-".repeat(500_000)).message).toContain("over 2,000 characters");
  });

  /** Anyone can work out a checksum. */
  function forged(change, battle = text.split(".")[0]) {
    const [, head, digits] = text.split(".");
    const terms = { ...JSON.parse(fromBase64Url(head)), ...change };
    const body = [battle, toBase64Url(JSON.stringify(terms)), digits].join(".");
    return read(`${body}.${checksum(body)}`);
  }

  test.each([
    ["plane", { plane: "<img src=x>" }],
    ["modules", { modules: ["magnet", "magnet"] }],
    ["stage", { stage: 99 }],
    ["alert", { alert: 2 }],
    ["deck", { deck: 9 }],
    ["speed", { speed: 0 }],
    ["lineup", { notes: "CA__" }],
    ["ghost", { scale: { ticks: 1e12, step: 6, highest: 1 } }],
    ["ghost", { scale: { ticks: 60, step: 0, highest: 1 } }],
    ["mode", {}, "practice-hard-9-10"],
    ["seed", { stage: undefined, notes: "" }, "daily-normal-20270231-10"],
    ["level", { stage: undefined, notes: "" }, `daily-easy-${DAILY.seed}-10`],
    ["score", {}, "mission-hard-9-99999999999"],
  ])("names a forged %s", (cause, change, battle) => {
    expect(forged(change, battle)).toEqual({
      type: "damaged",
      message: expect.stringContaining(`its ${cause}`),
    });
  });

  test("cannot ask for anything but the terms", () => {
    expect(forged({ debug: { immortal: true }, boss: true, twist: "glass" })).toEqual(read(text));
  });
});
