import { createGame } from "softkey-squadron";
import { fly, place, readPack } from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import { buildPack, PACK_LIMITS } from "../../../src/sim/tooling.ts";

const enemy = (name, states, more = {}) => ({ name, hp: 5, size: [16, 16], mind: { states }, ...more });
const packOf = (...enemies) => ({ name: "test", enemies });
const summoner = (name, brought) => enemy(name, { a: { does: [{ use: "guns.summon", enemy: brought }] } });

const wasp = enemy("wasp", {
  creep: {
    does: [{ use: "moves.tracker", speed: 30 }],
    exits: [{ use: "when.after", seconds: 1, to: "sting" }],
  },
  sting: { does: [{ use: "guns.fan", meanDelay: 0.5, deviation: 0, aim: "straight" }], tell: "alert" },
});

test("an enemy of a pack goes through its states, shows its sign and fires its gun", () => {
  const { kinds } = buildPack(packOf(wasp));
  const { states, tells, volleys, topSpeed } = fly(place(kinds[0]), { seconds: 3 }).enemy();
  expect([states, tells, Math.round(topSpeed)]).toEqual([["creep", "sting"], ["alert"], 30]);
  expect(volleys.length).toBeGreaterThan(1);
});

test("a file gives a stage that waits until each wave is clear, and then sends its own boss", () => {
  const { kinds, stages } = readPack(`{
    name: "nest", // with a comment
    enemies: [${JSON.stringify(wasp)}, {
      name: "queen", role: "boss", hp: 40, size: [60, 40],
      habits: [{ use: "moves.keepDepth" }],
      attacks: [{ name: "spray", title: "Spray", does: [{ use: "guns.fan" }] }],
    }],
    waves: [{ name: "one", squadrons: [{ at: 0, enemy: "wasp", count: 2 }] }],
    stages: [{ title: "Nest", landscape: "canyon", untilClear: true, waves: ["one", "one"], boss: "queen" }],
  }`);
  const flight = fly({ stage: 6 }, { kinds, stages, pilot: "expert", ghost: true });
  const [first, second, third] = flight.enemies.filter(({ kind }) => kind === "wasp");
  const ends = [first, second].map(({ path }) => path.at(-1).seconds);
  expect(third.path[0].seconds).toBeGreaterThan(Math.max(...ends));
  expect([flight.world.landscape, flight.world.status, flight.enemy("queen").fate]).toEqual([
    "canyon",
    "won",
    "killed",
  ]);
  expect(createGame({ kinds, stages }).createWorld({ seed: 1, level: "easy", stage: 6 }).progress.boss).toBe(
    "queen",
  );
});

test("a pattern may be BulletML or steps", () => {
  const xml = '<bulletml><action label="top"><fire><bullet/></fire><wait>30</wait></action></bulletml>';
  const steps = {
    top: [
      [
        { do: "fire", bullet: { actions: [] } },
        { do: "wait", ticks: 30 },
      ],
    ],
  };
  const shooter = (pattern) => enemy(pattern, { a: { does: [{ use: "guns.pattern", pattern }] } });
  const { kinds } = buildPack({ ...packOf(shooter("xml"), shooter("steps")), patterns: { xml, steps } });
  const [byXml, bySteps] = kinds.map((kind) => fly(place(kind), { seconds: 5, ghost: true }).shots);
  expect(byXml.length).toBeGreaterThan(0);
  expect(bySteps).toEqual(byXml);
});

describe("refuses, naming the cause,", () => {
  const using = (node) => packOf(enemy("e", { a: { does: [node] } }));
  const nested = Array.from({ length: 5000 }).reduce((inner) => [inner], []);
  const stage = { title: "S", landscape: "city", waves: [], boss: "albatross" };
  test.each([
    ["an enemy that summons itself", packOf(summoner("a", "a")), "it summons itself: a brings a"],
    ["a ring of summoners", packOf(summoner("a", "b"), summoner("b", "a")), "a brings b brings a"],
    ["a game kind replaced so that it summons itself", packOf(summoner("gnat", "gnat")), "summons itself"],
    ["a summons of nothing known", packOf(summoner("a", "ghost")), /what a brings: .* but got "ghost"/],
    ["an unknown word", using({ use: "moves.teleport" }), /does\[0\].use: expected one of .*moves.tracker/],
    ["a condition as a behaviour", using({ use: "when.after" }), /use: expected one of/],
    [
      "a parameter out of range",
      using({ use: "moves.tracker", speed: 1e9 }),
      /speed: expected a number from/,
    ],
    [
      "an unknown parameter",
      using({ use: "moves.tracker", sped: 9 }),
      /sped: unknown field; expected one of use, speed/,
    ],
    ["code", using({ use: "moves.tracker", update: "alert(1)" }), /update: unknown field/],
    ["a missing pattern", using({ use: "guns.pattern", pattern: "gone" }), 'no pattern named "gone"'],
    ["an exit to nowhere", packOf(enemy("e", { a: { exits: [{ use: "when.after", to: "b" }] } })), /"b"/],
    ["an unknown sign", packOf(enemy("e", { a: { tell: "wink" } })), /tell: expected one of alert/],
    [
      "a state named as every object's field",
      packOf(enemy("e", { constructor: {} })),
      /states: JavaScript reserves the name "constructor"/,
    ],
    ["two enemies of one name", packOf(wasp, wasp), 'two are named "wasp"'],
    ["too many enemies", packOf(...Array(PACK_LIMITS.enemies + 1).fill(wasp)), "a list of 0 to 16 enemies"],
    ["deep nesting", { name: "deep", waves: nested }, "nested too deeply"],
    ["a stage's unknown wave", { name: "s", stages: [{ ...stage, waves: ["x"] }] }, 'a wave named "x"'],
    [
      "a stage's boss that is none",
      { name: "s", stages: [{ ...stage, boss: "gnat" }] },
      /stages\[0\].boss: expected/,
    ],
  ])("%s", (_, pack, message) => {
    expect(() => buildPack(pack)).toThrow(message);
  });
});
