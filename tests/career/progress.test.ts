import { createWorld } from "softkey-squadron";
import { expect, test } from "vitest";
import { withProgress } from "../../src/career/progress.ts";
import { EMPTY_SAVE } from "../../src/save/save.ts";
import { flown } from "../save/device.ts";

test("the campaign unlocks stages and bosses, and nothing takes them back", () => {
  const atStage = withProgress(EMPTY_SAVE, flown(1, { stage: 3 }), ["gnat"]);
  expect(atStage.reached).toEqual({ stage: 3, boss: 2 });
  const atBoss = withProgress(atStage, flown(600, { stage: 3, boss: true }));
  const after = withProgress(atBoss, flown(1), ["gnat", "scout"]);
  expect(after).toMatchObject({ reached: { stage: 3, boss: 3 }, met: ["gnat", "scout"] });
});

test.each([
  ["campaign", [{ stage: 2, level: "hard", medal: "survivor" }], 2],
  ["practice", [], 1],
  ["endless", [], 1],
])("medals and stages from %s", (mode, medals, stage) => {
  const world = createWorld({ seed: 1, level: "hard", mode, stage: 2 });
  world.tally.medals = ["survivor"];
  expect([world, world].reduce((save, each) => withProgress(save, each), EMPTY_SAVE)).toMatchObject({
    medals,
    reached: { stage },
  });
});
