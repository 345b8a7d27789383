/** Lasting blackboards in the save. */
import { at, behaviour, blackboard, single, stage, wave } from "softkey-squadron/ai";
import { expect, test } from "vitest";
import { optionsForOwnStage } from "../../src/app/run-options.ts";
import { replayOf } from "../../src/app/run-replay.ts";
import { verdictOn } from "../../src/replay/verify.ts";
import { merge } from "../../src/save/merge.ts";
import { resumeRun } from "../../src/save/resume.ts";
import { EMPTY_SAVE } from "../../src/save/save.ts";
import { BLANK_FILE, BUILT_IN, range } from "../../src/sim/internal.ts";
import { extendContent, withOnlyStage } from "../../src/sim/tooling.ts";
import { createDevice } from "../save/device.ts";
import { doing } from "../sim/ai/helpers.ts";
import { startGame } from "./tab.ts";

const visits = blackboard({ name: "visits", scope: "lasting", initial: { count: 0 } });
const visit = (world) => visits.set(world, { count: visits.get(world).count + 1 });

const greet = behaviour({ name: "greet", enter: (_self, world) => visit(world), update() {} });
const own = withOnlyStage(
  extendContent(BUILT_IN, [doing(greet())], []),
  stage({
    title: "Own",
    briefing: "",
    landscape: "city",
    boss: "albatross",
    waves: [wave("both", [at(0, single({ enemy: "subject" })), at(0, single({ enemy: "rival" }))])],
  }),
);

const KNOWN = { rival: { ...BLANK_FILE, duels: 5, dodge: "LLL" }, lasting: { visits: { count: 10 } } };

async function knownPlayer(device = createDevice()) {
  const game = await startGame(device);
  game.store.update((save) => ({ ...save, ...KNOWN }));
  return game;
}

test.each([
  ["a site's stage goes on from the saved boards", { ...own, isSiteStage: true }, 11, 11],
  ["a pack's stage starts with none and keeps none", own, 1, 10],
])("%s, and neither reads nor changes the rival's file", async (_, content, flown, saved) => {
  const device = createDevice();
  const game = await knownPlayer(device);
  game.start(optionsForOwnStage(content, 0.4));
  game.fly(300);
  expect(game.run.world).toMatchObject({
    lasting: { visits: { count: flown } },
    rival: { duels: 1, dodge: "" },
  });
  game.leave();
  expect((await device.restart()).save).toMatchObject({
    rival: KNOWN.rival,
    lasting: { visits: { count: saved } },
  });
});

test.each([
  [{ mode: "campaign" }, 11, 11],
  [{ mode: "endless" }, 1, 10],
  [{ mode: "daily" }, 1, 10],
  [{ mode: "campaign", toBeat: 100 }, 1, 10],
])("a run of %j counts to %i and leaves %i in the save", async (options, flown, saved) => {
  const device = createDevice();
  const game = await knownPlayer(device);
  game.start(options);
  visit(game.run.world);
  game.leave();
  const { save } = await device.restart();
  expect(visits.get(resumeRun({ ...save.runs[0], exact: null, replay: null }).world).count).toBe(flown);
  expect(save.lasting).toEqual({ visits: { count: saved } });
});

test("a run leaves alone a board that it has not written to, and its replay starts from the boards of its take-off", async () => {
  const game = await knownPlayer();
  game.start({ mode: "campaign" });
  game.fly(60);
  game.store.update((save) => ({ ...save, lasting: { visits: { count: 20 } } }));
  game.pause();
  expect(game.store.save.lasting).toEqual({ visits: { count: 20 } });
  expect(visits.get(verdictOn(replayOf(game.run)).world).count).toBe(10);
});

test("an import adds the boards that this device lacks, while there is room beside the rival's", () => {
  const theirs = Object.fromEntries([
    ["visits", { count: 3 }],
    ...range(30).map((index) => [`b${index}`, {}]),
  ]);
  const ours = { ...KNOWN.lasting, own: {} };
  const { lasting } = merge({ ...EMPTY_SAVE, lasting: ours }, { ...EMPTY_SAVE, lasting: theirs });
  expect(lasting).toMatchObject({ ...ours, b0: {} });
  expect(Object.keys(lasting)).toHaveLength(31);
});
