import { createWorld, nemesisOf } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { createPilot } from "../../../src/pilots/index.ts";
import { ALERTS, termsOf } from "../../../src/sim/arms-race/alerts.ts";
import { ROUTE_NAMES, routesOffered } from "../../../src/sim/arms-race/routes.ts";
import { kindIn, range, titleOf, UPGRADES } from "../../../src/sim/internal.ts";
import { buildPack, parseFile } from "../../../src/sim/tooling.ts";
import { ofType, play, STILL } from "../play.ts";
import { race, towards } from "./race.ts";

describe("a whole run", () => {
  const world = race();
  const events = play(world, createPilot("expert", 1), Number.POSITIVE_INFINITY);
  const pack = nemesisOf(world);

  test("is five rounds with a fork between each two, and the nemesis leads the last fight", () => {
    expect(world.status).toBe("won");
    expect(ofType(events, "branchTaken")).toHaveLength(4);
    const bosses = ofType(events, "warning").map(({ boss }) => kindIn(world, boss).title);
    expect(bosses).toHaveLength(5);
    expect(bosses.at(-1)).toBe(titleOf(world.race.population[0]));
  });

  test("leaves a nemesis that is a sound pack, with the squadron that was flown as its first wave", () => {
    const { waves, stages } = buildPack(parseFile(JSON.stringify(pack)));
    const { formation, lane } = world.race.population[0];
    expect(waves[0].squadrons).toMatchObject([{ formation, lane }]);
    expect(stages[0].waves.at(-1)).toBe(waves[0]);
    expect(pack.name).toBe(titleOf(world.race.population[0]));
  });

  test("and whose family goes back in time, to founders", () => {
    const roundOf = (name) => pack.family.find(({ wave }) => wave === name).round;
    expect(pack.family.length).toBeGreaterThan(1);
    for (const { round, parents } of pack.family)
      for (const parent of parents) expect(roundOf(parent)).toBeLessThan(round);
    expect(pack.family.some(({ round, parents }) => round === 1 && parents.length === 0)).toBe(true);
  });
});

test("Endless goes on past the nemesis", () => {
  const world = race({ mode: "endless", stage: 5 });
  play(world, createPilot("expert", 1), ({ stage, progress }) => stage === 6 && progress.wave > 0);
  expect(world.status).toBe("playing");
  expect(world.race.bredFor).toBe(6);
});

test("only a race has a nemesis, and only ten alerts", () => {
  expect(() => nemesisOf(createWorld({ seed: 1, level: "normal" }))).toThrow("but got campaign");
  expect(() => race({ alert: 11 })).toThrow("alert: expected a whole number from 1 to 10");
});

test("each alert changes one term, and keeps those before it", () => {
  const terms = ALERTS.map((_, index) => termsOf({ race: { alert: index + 1 } }));
  for (const [index, now] of terms.slice(1).entries())
    expect(Object.keys(now).filter((name) => now[name] !== terms[index][name])).toHaveLength(1);
  expect(terms).toHaveLength(10);
});

describe("a route", () => {
  /** A race in its second round, just before and just after it has taken a route. */
  function taking(name) {
    const seed = range(200).find((each) => routesOffered({ seed: each, stage: 2 }, false).right === name);
    const world = race({ seed, stage: 2 });
    world.player.upgrades.push(...UPGRADES.slice(0, 2));
    const before = structuredClone(world);
    play(world, towards({ x: 200, y: 330 }), ({ race }) => race.route);
    return { before, world };
  }

  test.each(ROUTE_NAMES)("is taken by flying to its side: %s", (name) => {
    expect(taking(name).world.race.route).toEqual({ name, round: 2 });
  });

  test("to the armoury opens a draft, and to the depot gives a life", () => {
    const armoury = taking("armoury").world;
    play(armoury, STILL, 5);
    expect(armoury.offers).toHaveLength(3);
    const { before, world } = taking("depot");
    expect(world.player.lives).toBe(before.player.lives + 1);
  });

  test("that raids wipes out the two fittest", () => {
    const { before, world } = taking("raid");
    expect(world.race.population).toEqual(before.race.population.slice(2));
  });

  test("by the back way meets the mid-boss", () => {
    const { world } = taking("backWay");
    play(world, createPilot("expert", 1), ({ progress }) => progress.phase === "warning");
    expect(kindIn(world, world.progress.boss).role).toBe("midboss");
  });

  test("in silence leaves the population as it was, and the card says so", () => {
    const { before, world } = taking("radioSilence");
    play(world, createPilot("expert", 1), ({ stage }) => stage === 3);
    expect(world.race.population).toEqual(before.race.population);
    expect(world.race.report.reason).toBe("unseen");
  });
});
