import { createWorld, step } from "softkey-squadron";
import { attack, boss, fly, place } from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import { metIn } from "../../../src/career/met.ts";
import { damage } from "../../../src/sim/enemies/damage.ts";
import { buildPack } from "../../../src/sim/formats/build.ts";
import { describeKind } from "../../../src/sim/formats/describe.ts";
import { checkpointOf, KINDS, resumeFrom, STAGES } from "../../../src/sim/internal.ts";
import { STILL } from "../play.ts";

const start = (options) =>
  createWorld({ seed: 1, level: "normal", adaptive: false, debug: { immortal: true }, ...options });

/** Beats each attack as soon as it begins, and gives every event until the run is won. */
function rout(world, watch = () => {}) {
  const events = [];
  while (world.status === "playing") {
    step(world, STILL);
    events.push(...world.events);
    watch(world);
    for (const enemy of world.enemies) if (enemy.attack) damage(world, enemy, 1e6);
  }
  return events;
}

const titlesIn = (world) => rout(world).flatMap((event) => (event.type === "attack" ? event.title : []));

function arrived(world) {
  while (world.bossId === null) step(world, STILL);
  return world.enemies.find(({ id }) => id === world.bossId);
}

describe("an attack for hard and ace", () => {
  test.each([
    ["albatross", "Sonic Boom"],
    ["mirage", "Hall of Mirrors"],
    ["nightowl", "Keen Ears"],
    ["leviathan", "Undertow"],
    ["overlord", "Checkmate"],
  ])("%s adds %s there, whatever the threat", (name, title) => {
    const [easy, normal, hard, ace] = ["easy", "normal", "hard", "ace"].map((level) =>
      titlesIn(start({ boss: name, level, threat: 0.5 })),
    );
    expect(easy).toEqual(normal);
    expect(hard).toEqual([...normal, title]);
    expect(ace).toEqual(hard);
  });

  test("adds health and time of its own, and takes none from the others", () => {
    const [normal, hard] = ["normal", "hard"].map((level) =>
      arrived(start({ boss: "mirage", level, threat: 0.5 })),
    );
    const firstShare = ({ maxHp, plan }) => maxHp * (1 - plan[0].endsAt);
    expect(firstShare(hard)).toBeCloseTo(firstShare(normal), 0);
    expect(hard.route.extraStay - normal.route.extraStay).toBe((60 * KINDS.mirage.stay) / 3);
  });

  test("is flown alone by its number on any level", () => {
    expect(titlesIn(start({ boss: "albatross", attack: 4, level: "easy" }))).toEqual(["Sonic Boom"]);
    expect(titlesIn(start({ boss: "overlord", attack: 6, level: "ace" }))).toEqual(["Last Light"]);
    expect(titlesIn(start({ boss: "overlord", attack: 9 }))).toEqual(["Collapse"]);
  });
});

describe("the true last fight", () => {
  const lastOf = (options, continues = 0) =>
    titlesIn(Object.assign(start({ stage: 5, boss: true, ...options }), { continues })).slice(5);

  test.each(["campaign", "loop"])("is earned in the %s by taking no continue", (mode) => {
    expect(lastOf({ mode, level: "easy" })).toEqual(["Last Light", "Total Recall", "Collapse", "Supernova"]);
    expect(lastOf({ mode }, 1)).toEqual(["Last Light"]);
  });

  test.each(["mission", "practice", "rush"])("is no part of a %s", (mode) => {
    expect(lastOf({ mode })).toEqual(["Last Light"]);
  });

  test("is noted as met only once it begins", () => {
    const met = [];
    rout(start({ stage: 5, boss: true }), (world) =>
      met.push(...metIn(world).filter((name) => name.startsWith("overlord"))),
    );
    expect(met).toEqual(["overlord", "overlord.totalRecall", "overlord.collapse", "overlord.supernova"]);
  });
});

describe("anyone's boss", () => {
  const described = (...held) => ({
    name: "subject",
    hp: 100,
    size: [40, 20],
    attacks: held.map((each, index) => attack({ name: `a${index + 1}`, title: `No. ${index + 1}`, ...each })),
  });

  test("skips an attack in the middle of its list, in code and in a pack", () => {
    const kind = boss(described({}, { minLevel: "ace" }, { noContinues: true }, {}));
    const [packed] = buildPack({ name: "mine", enemies: [describeKind(kind)] }).kinds;
    for (const each of [kind, packed]) {
      const phasesOn = (level) =>
        fly(place(each, { x: 120, y: 100 }), {
          level,
          seconds: 30,
          ghost: true,
          player: { x: 120, y: 300 },
          fire: true,
        })
          .events.filter(({ type }) => type === "phase")
          .map(({ phase }) => phase);
      expect(phasesOn("hard")).toEqual([4]);
      expect(phasesOn("ace")).toEqual([2, 4]);
    }
  });

  test("must have a first attack for everyone, and name a real level", () => {
    expect(() => boss(described({ minLevel: "hard" }, {}))).toThrow("first attack cannot be held back");
    expect(() => described({}, { minLevel: "brutal" })).toThrow("minLevel");
  });
});

describe("Boss Rush", () => {
  const bossesIn = (world) =>
    rout(world).flatMap((event) => (event.type === "attack" && event.phase === 1 ? event.kind : []));

  test("has all ten bosses, in order", () => {
    expect(bossesIn(start({ mode: "rush" }))).toEqual(STAGES.flatMap(({ midboss, boss }) => [midboss, boss]));
  });

  test("resumes at a mid-boss over its boss's ground, or at the boss if the checkpoint is past it", () => {
    const world = start({ mode: "rush", stage: 4 });
    const resumed = (wave) => resumeFrom({ ...checkpointOf(world), wave }, { immortal: true });
    expect(resumed(0).scroll).toBe(start({ boss: "narwhal" }).scroll);
    expect(bossesIn(resumed(0))[0]).toBe("narwhal");
    expect(bossesIn(resumed(13))[0]).toBe("leviathan");
  });
});
