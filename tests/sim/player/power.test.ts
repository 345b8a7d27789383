import { expect, test } from "vitest";
import { checkpointOf, createWorld, MAX_POWER, resumeFrom } from "../../../src/sim/internal.ts";
import { grant } from "../../../src/sim/player/pickups.ts";
import { ofType, play, STILL } from "../play.ts";

function fed(stage, share) {
  const world = createWorld({ seed: 1, level: "normal", stage });
  world.progress.wave = Math.floor(share * world.progress.waves);
  for (let pickup = 0; pickup < 20; pickup++) grant(pickup % 2 ? "power" : "homing", world);
  return world;
}

test("however many pickups there are, the guns grow in every stage and are full only in the fifth", () => {
  const powers = [1, 2, 3, 4, 5].flatMap((stage) => [0, 1].map((share) => fed(stage, share).player.power));
  expect(powers).toEqual([2, 3, 4, 5, 6, 7, 8, 9, MAX_POWER, MAX_POWER]);
});

test("a run that starts part-way has the guns that a campaign would have brought", () => {
  const powerAt = (options) => createWorld({ seed: 1, level: "normal", ...options }).player.power;
  expect(
    [{ stage: 1 }, { stage: 3 }, { stage: 3, boss: true }, { stage: 5, boss: true }].map(powerAt),
  ).toEqual([1, 5, 7, 10]);
});

test("a checkpoint keeps the level that was gained in the wave which it starts again", () => {
  const world = fed(2, 0);
  Object.assign(world.progress, { phase: "waves", wave: Math.floor(world.progress.waves / 2) + 1 });
  grant("power", world);
  expect(resumeFrom(checkpointOf(world)).player.power).toBe(5);
});

test("a player who is behind gains a level for clearing a stage", () => {
  const world = createWorld({ seed: 1, level: "normal", stage: 3, boss: true });
  world.player.power = 2;
  world.progress.phase = "boss";
  expect(ofType(play(world, STILL, 5), "power")).toMatchObject([{ power: 3 }]);
});
