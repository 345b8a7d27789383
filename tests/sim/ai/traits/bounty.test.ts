import { expect, test } from "vitest";
import { awardFeat, enemy, on, traits, when } from "../../../../src/sim/ai/index.ts";
import { checkpointOf, createWorld, resumeFrom } from "../../../../src/sim/internal.ts";
import { fly, place } from "../../../../src/testing/index.ts";

const NAPPING = { name: "napping", title: "Caught napping", points: 1000 };

const sleeper = (seconds, isEarned) =>
  enemy({
    name: "sleeper",
    hp: 1,
    size: [20, 20],
    mind: {
      states: {
        asleep: { does: [traits.bounty(NAPPING, isEarned)], exits: [on(when.after({ seconds }), "awake")] },
        awake: {},
      },
    },
  });

const shoot = (kind) =>
  fly(place(kind, { x: 120, y: 100 }), { player: { x: 120, y: 340 }, fire: true, seconds: 2 }).world;

test("a bounty is paid for a kill in its state, and not for leaving the state or when it is not earned", () => {
  expect(shoot(sleeper(5)).tally).toMatchObject({ kills: 1, feats: { napping: 1 } });
  for (const kind of [sleeper(0.1), sleeper(5, () => false)]) {
    const { kills, feats } = shoot(kind).tally;
    expect([kills, feats]).toEqual([1, {}]);
  }
});

test("a feat is scored and announced, and a checkpoint keeps the count that it was taken with", () => {
  const world = createWorld({ seed: 1, level: "normal" });
  awardFeat(world, NAPPING, { x: 10, y: 20 });
  expect(world.events.at(-1)).toEqual({
    ...NAPPING,
    type: "bonus",
    bonus: "feat",
    points: world.score,
    x: 10,
    y: 20,
  });
  const checkpoint = checkpointOf(world);
  awardFeat(world, NAPPING, world.player);
  expect(world.tally.feats).toEqual({ napping: 2 });
  expect(resumeFrom(checkpoint).tally.feats).toEqual({ napping: 1 });
});
