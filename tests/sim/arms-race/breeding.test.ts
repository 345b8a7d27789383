import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { breedSome } from "../../../src/sim/arms-race/breeding/breed.ts";
import { spendingOf, squadronOf } from "../../../src/sim/arms-race/breeding/budget.ts";
import { offspring, randomGenes } from "../../../src/sim/arms-race/breeding/genes.ts";
import { bossOf, bredKind, planeOf } from "../../../src/sim/arms-race/breeding/kinds.ts";
import { reportOn } from "../../../src/sim/arms-race/breeding/reasons.ts";
import { beginTrial, modelOf, rehearse } from "../../../src/sim/arms-race/breeding/rehearsal.ts";
import {
  checkpointOf,
  copyWorld,
  createRng,
  RaceStandingSchema,
  range,
  resumeFrom,
  sum,
} from "../../../src/sim/internal.ts";
import { buildPack, idleFieldsIn } from "../../../src/sim/tooling.ts";
import { play, STILL } from "../play.ts";
import { flownTo, race } from "./race.ts";

const ALLOWANCE = { budget: 60, armour: 2 };
const SENTRY = {
  mind: "sentry",
  gun: "cannon",
  aim: "straight",
  entry: "top",
  formation: "line",
  path: "straight",
  lane: 1,
  depth: 100,
  count: 4,
  pace: 50,
};
const trackAt = (x, y) => range(100).flatMap(() => [x, y]);

test("whatever is bred makes a sound pack, as a squadron and as a boss, with no field that does nothing", () => {
  const bred = fc.tuple(fc.nat(), fc.integer({ min: 30, max: 600 }));
  fc.assert(
    fc.property(bred, ([seed, budget]) => {
      const rng = createRng(seed);
      const design = { ...offspring(rng, [randomGenes(rng), randomGenes(rng)]), line: "Thorn", rank: 2 };
      const squadron = { ...squadronOf(design, { budget, armour: 1 }), enemy: "plane" };
      const enemies = [
        { ...planeOf(design, 1), name: "plane" },
        { ...bossOf(design, 1, "plane"), name: "boss" },
      ];
      const { kinds } = buildPack({
        version: 2,
        name: "bred",
        enemies,
        waves: [{ name: "bred", squadrons: [squadron] }],
      });
      expect(
        idleFieldsIn({ name: "bred", squadrons: [squadron] }, { kinds: new Map([["plane", kinds[0]]]) }),
      ).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each(["bred-sentry", "bred-sentry-cannon-straight-x", "bred-constructor-cannon-straight-1", "scout"])(
  "%s is no bred kind",
  (name) => expect(bredKind(name)).toBeUndefined(),
);

test.each([{ count: 5 }, { aim: "player" }, { gun: "fan" }, { entry: "side" }, { depth: 200 }])(
  "%o is paid for with a slower rate of fire",
  (dearer) => {
    const rateOf = (genes) => spendingOf(genes, 60).planes / spendingOf(genes, 60).delay;
    expect(rateOf({ ...SENTRY, ...dearer })).toBeLessThan(rateOf(SENTRY));
  },
);

describe("rehearsal", () => {
  function pressure(genes, track, ticksAtATime = 1000) {
    const world = race();
    const before = JSON.stringify(world);
    let trial = beginTrial(world, squadronOf(genes, ALLOWANCE), 1);
    while (rehearse(world, trial, track, modelOf(track, 1), ticksAtATime) > 0)
      trial = JSON.parse(JSON.stringify(trial));
    expect(JSON.stringify(world)).toBe(before);
    return trial.pressure;
  }

  test("favours fire that falls where the player flies, and leaves the real world as it was", () => {
    const left = trackAt(40, 330);
    expect(pressure(SENTRY, left)).toBeGreaterThan(0);
    expect(pressure({ ...SENTRY, lane: 7 }, left)).toBe(0);
  });

  test("comes to the same when it is put down and picked up", () => {
    const aimed = { ...SENTRY, aim: "player", lane: 7 };
    expect(pressure(aimed, trackAt(40, 330), 7)).toBe(pressure(aimed, trackAt(40, 330)));
  });
});

describe("a card", () => {
  const design = (id, genes) => ({ ...SENTRY, aim: "straight", gun: "ring", ...genes, id });
  const [right, left] = [design(1, { lane: 7 }), design(2, { lane: 1 })];
  const wandering = (x) => range(100).flatMap((index) => [x, 100 + 3 * index]);

  test("states a habit that the player has, and shows the new design that answers it", () => {
    expect(reportOn(wandering(40), [right], [left, right])).toMatchObject({ reason: "fromLeft", design: 2 });
  });

  test("states none that the player lacks, and no answer that was there before", () => {
    expect(reportOn(wandering(200), [right], [left, right]).reason).toBe("closest");
    expect(reportOn(wandering(40), [left, right], [left, right]).reason).toBe("closest");
  });
});

test("from the same founders, what is bred against one side presses that side harder than what is bred against the other", () => {
  const tracks = [20, 180].map((x) => range(200).flatMap((index) => [x + ((index * 7) % 40), 330]));
  const worlds = tracks.map((track) => {
    const world = race();
    world.race.track = [...track];
    while (world.race.bredFor === 1) breedSome(world, 2);
    return world;
  });
  const pressureOn = (track, world) =>
    sum(
      world.race.population.map((design) => {
        const trial = beginTrial(world, squadronOf(design, ALLOWANCE), 1);
        rehearse(world, trial, track, modelOf(track, 2), 1000);
        return trial.pressure;
      }),
    );
  for (const side of [0, 1])
    expect(pressureOn(tracks[side], worlds[side])).toBeGreaterThan(
      1.3 * pressureOn(tracks[side], worlds[1 - side]),
    );
});

describe("between rounds", () => {
  const world = flownTo(1, "tally");
  const bred = (from) => {
    play(from, STILL, ({ stage, race }) => stage === 2 && race.bredFor === 2);
    return from.race.population;
  };

  test("every design has had a real trial", () => {
    expect(world.race.results.map(({ design }) => design).sort()).toEqual(range(8).map((index) => index + 1));
    expect(world.race.results.some(({ pressure }) => pressure > 0)).toBe(true);
  });

  test("a design that really did well is kept or bred from, where rehearsal alone would drop it", () => {
    const linesIn = (from) => bred(from).flatMap(({ id, parents }) => [id, ...parents]);
    const kept = linesIn(copyWorld(world));
    const favoured = copyWorld(world);
    const dropped = favoured.race.results.find(({ design }) => !kept.includes(design));
    Object.assign(dropped, { sorties: 6, pressure: 1e4 });
    expect(linesIn(favoured)).toContain(dropped.design);
  });

  test("breeding is spread over the tally, and is over before the next round", () => {
    const copy = copyWorld(world);
    play(copy, STILL, ({ race }) => race.bredFor === 2);
    expect(copy.progress.phase).toBe("tally");
    expect(copy.progress.elapsed).toBeGreaterThan(100);
  });

  test("a copy or a checkpoint that is taken halfway breeds the same", () => {
    const halfway = copyWorld(world);
    play(halfway, STILL, 60);
    expect(halfway.race.breeding).not.toBeNull();
    const checkpoint = JSON.parse(JSON.stringify(checkpointOf(halfway)));
    checkpoint.race = v.parse(RaceStandingSchema, checkpoint.race);
    const expected = bred(copyWorld(world));
    expect(bred(JSON.parse(JSON.stringify(halfway)))).toEqual(expected);
    expect(bred(resumeFrom(checkpoint))).toEqual(expected);
  });
});
