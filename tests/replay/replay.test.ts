import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { replayOf } from "../../src/app/run-replay.ts";
import { ReplayError, readReplayFile, replayFile } from "../../src/replay/file.ts";
import { packInput, readInputs, unpackInput, writeInputs } from "../../src/replay/inputs.ts";
import { verdictOn } from "../../src/replay/verify.ts";
import { bestReplayOn, KEPT_DAILIES, keptReplays } from "../../src/save/best-replays.ts";
import { BLANK_FILE, continueRun, RULES_VERSION, range } from "../../src/sim/internal.ts";
import { damagedJson, damagedText } from "../save/device.ts";
import { DAILY, flyOn, lostRun, reckless, replayFor } from "./replays.ts";

test("inputs come back from their text as they were kept", () => {
  const axis = fc.double({ min: -15, max: 15, noNaN: true });
  const input = fc.record({ dx: axis, dy: axis, fire: fc.boolean(), bomb: fc.boolean() });
  fc.assert(
    fc.property(fc.array(fc.tuple(input, fc.nat(150))), (held) => {
      const packed = held.flatMap(([each, count]) => range(count).fill(packInput(each)));
      expect(readInputs(writeInputs(packed), packed.length)).toEqual(packed.map(unpackInput));
    }),
    { seed: 1, numRuns: 30 },
  );
});

describe("flown again", () => {
  const run = lostRun({ mode: "campaign", level: "ace", seed: 4, plane: "needle", rival: BLANK_FILE });
  const replay = replayOf(run);
  const { ghost, terms } = replay;

  test("a replay from a file ends in the very same world", async () => {
    expect(ghost.score).toBeGreaterThan(0);
    expect(verdictOn(await readReplayFile(replayFile(replay)))).toEqual({ type: "proved", world: run.world });
  });

  test("so does one with a continue", () => {
    continueRun(run.world);
    expect(verdictOn(replayOf(flyOn(run, reckless)))).toMatchObject({ world: { continues: 1 } });
  });

  test.each([
    ["it scores", { ghost: { ...ghost, score: ghost.score + 10 } }],
    ["its ghost", { ghost: { ...ghost, scores: ghost.scores.map(() => 0) } }],
    ["its terms", { terms: { ...terms, lineup: { fixed: false, waveThreats: [] } } }],
    ["it does not end", { ...replayFor(60), left: false }],
  ])("a false one is found out: %s", (cause, change) => {
    expect(verdictOn({ ...replay, ...change })).toEqual({
      type: "false",
      cause: expect.objectContaining({ text: expect.stringContaining(cause) }),
    });
  });

  test("one from other rules is proved if it plays out the same, and is not called false if it does not", () => {
    expect(verdictOn({ ...replay, rules: 0 }).type).toBe("proved");
    expect(verdictOn({ ...replay, rules: 0, ghost: { ...ghost, score: 10 } })).toEqual({
      type: "otherRules",
    });
  });
});

const short = replayFor(120);
const text = await replayFile(short).text();

describe("a replay's file", () => {
  const read = (content) => readReplayFile(new Blob([content]));
  const edited = (change) => JSON.stringify({ ...JSON.parse(text), ...change });

  test("opens after an editor has saved it", async () => {
    const resaved = JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n");
    expect(await read(`\uFEFF${resaved}\r\n`)).toEqual(short);
  });

  test.each([
    ["not a Softkey Squadron replay", ""],
    ["not a Softkey Squadron replay", '{"format":"softkey-squadron"}'],
    ["cut short", text.slice(0, -20)],
    ["not UTF-8", Buffer.from(text, "utf16le")],
    ["too large", " ".repeat(3e6)],
    ["newer version", edited({ version: 99 })],
    ["over 60 minutes", edited({ ghost: { ...short.ghost, ticks: 1e12 } })],
    ["terms.plane", edited({ terms: { ...short.terms, plane: "dodo" } })],
    ["checksum", edited({ speed: 0.5 })],
    ["rival", text.replace('"rival":', `"rival":${"[".repeat(50_000)}${"]".repeat(50_000)},"was":`)],
  ])("is refused: %s", async (cause, content) => {
    await expect(read(content)).rejects.toThrow(cause);
  });

  test("is refused if its inputs would unpack to more than its length", async () => {
    const file = replayFile({ ...short, inputs: "AAAAAA._".repeat(200_000) });
    await expect(readReplayFile(file)).rejects.toThrow("inputs do not match");
  });

  test("that is damaged anywhere is refused with a message, or gives the same replay", async () => {
    await fc.assert(
      fc.asyncProperty(fc.oneof(damagedText(text), damagedJson(text)), async (content) => {
        expect([short, expect.any(ReplayError)]).toContainEqual(await read(content).catch((error) => error));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("the replays that are kept", () => {
  const made = (at, score, { rules = RULES_VERSION, inputs = "", ...terms } = {}) => ({
    ...short,
    ...{ at, rules, inputs },
    terms: { ...short.terms, ...terms },
    ghost: { ...short.ghost, score },
  });
  const kept = (...replays) => keptReplays(replays).map(({ at }) => at);

  test("are the best on each board, and the first of two that tie", () => {
    expect(kept(made(1, 50), made(2, 70), made(3, 70), made(4, 10, { mode: "endless" }))).toEqual([4, 2]);
  });

  test("include a higher score from other rules, until it is matched, but today's best is the ghost", () => {
    const [old, lower, higher] = [made(1, 90, { rules: 0 }), made(2, 40), made(3, 90)];
    const replays = keptReplays([old, lower]);
    expect(replays).toEqual([lower, old]);
    expect(bestReplayOn({ replays }, { ...DAILY, date: "2027-03-01" })).toBe(lower);
    expect(kept(old, lower, higher)).toEqual([3]);
  });

  test("are of the last week's Dailies, and of every other board however long", () => {
    expect(kept(...range(10).map((day) => made(day, 10, { seed: DAILY.seed + day })))).toHaveLength(
      KEPT_DAILIES,
    );
    const inputs = "A".repeat(1_300_000);
    const modes = ["campaign", "endless", "rush"];
    expect(kept(...modes.map((mode, at) => made(at, 10, { mode, inputs })))).toEqual([2, 1, 0]);
  });
});
