/** A pack may come from anyone. Whatever it holds, it opens or is refused quickly, a tick stays short, and its flight ends. */
import { createGame } from "softkey-squadron";
import { attack, behaviour, enemy, fly, moves, place, readPack, spawn } from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import { BEAM_CAP } from "../../../src/sim/ai/guns/beam.ts";
import { PICKUP_CAP } from "../../../src/sim/player/pickups.ts";
import { LIMITS, NODE_TYPES, nodesOf } from "../../../src/sim/tooling.ts";
import PACKS from "../../fixtures/packs-1.json";

const moth = (mind, body) => ({ name: "moth", hp: 10, size: [20, 20], mind, ...body });
const doing = (...does) => ({ states: { a: { does } } });
const waveOf = (fields) => ({ name: "w", squadrons: [{ at: 0, enemy: "moth", ...fields }] });
const open = (pack) => readPack(JSON.stringify({ name: "pack", ...pack }));
const times = (count, make) => Array.from({ length: count }, (_, index) => (make.call ? make(index) : make));

describe("every flight ends", () => {
  const limpet = (habit, body) =>
    moth({ habits: [habit], states: { a: { does: [{ use: "moves.sway" }] } } }, { stay: 2, ...body });
  function flown(enemies) {
    return fly(place(open({ enemies }).kinds[0]), { seconds: 90, ghost: true });
  }
  const MOVES = [...NODE_TYPES.values()].filter(({ use, needs }) => use.startsWith("moves.") && !needs);

  test.each(MOVES.map(({ use }) => use))(
    "an enemy leaves when its stay is over, even with %s for a habit",
    (use) => {
      expect(flown([limpet({ use })]).enemy()).toMatchObject({
        fate: "escaped",
        lifetime: expect.toSatisfy((age) => age < 8),
      });
    },
  );

  test("so does one whose habit is a tree, and a ground unit is carried off", () => {
    expect(flown([limpet({ use: "tree.loop", children: [{ use: "moves.sway" }] })]).seconds).toBeLessThan(5);
    expect(flown([limpet({ use: "moves.sway" }, { layer: "land" })]).seconds).toBeLessThan(20);
  });

  test("a stage that waits for an armoured one goes on to its boss", () => {
    const { kinds, stages } = open({
      enemies: [limpet({ use: "moves.sway" }, { armoured: true })],
      waves: [waveOf()],
      stages: [{ title: "Moths", landscape: "islands", untilClear: true, waves: ["w"], boss: "albatross" }],
    });
    expect(fly(stages[0], { kinds, seconds: 15, ghost: true }).enemy("albatross").fate).toBe("flying");
  });

  test("a part goes when what it rode on turns into something else", () => {
    const takesOff = moth(doing({ from: "standby", use: "roll.takeOff" }), {
      mounts: [{ kind: "radar", x: 0, y: 0 }],
    });
    expect(flown([takesOff]).enemy("radar").lifetime).toBeLessThan(3);
  });

  test("code that pins its enemy down cannot keep it, nor does a part with no boss stay for ever", () => {
    const pin = behaviour({ name: "pin", update: (self) => void Object.assign(self, { x: 100, y: 100 }) });
    const pinned = enemy(moth({ habits: [pin()], states: { a: {} } }, { stay: 0 }));
    expect(fly(place(pinned), { seconds: 90 }).enemy().fate).toBe("escaped");
    const litter = behaviour({
      name: "litter",
      enter: (self, world) => void spawn(world, "radar", self),
      update() {},
    });
    expect(fly(place(enemy(moth(doing(litter())))), { seconds: 200 }).enemy("radar").fate).toBe("escaped");
  });
});

describe("a tick's work is bounded", () => {
  /** How often formulas read the player's x in the busiest tick, with 50 enemies of 11 guns. */
  function mostReads(steps) {
    const script = [
      {
        do: "repeat",
        times: 1e6,
        steps: [
          { do: "repeat", times: 300, steps },
          { do: "wait", ticks: 1 },
        ],
      },
    ];
    const guns = times(11, { use: "guns.pattern", pattern: "p", once: true });
    const { kinds, waves } = open({
      patterns: { p: { top: times(5, script) } },
      enemies: [moth(doing({ use: "moves.fall", speed: 200 }, ...guns))],
      waves: [waveOf({ count: 50, spacing: 4 })],
    });
    const { createWorld, step } = createGame({ kinds });
    const world = createWorld({ seed: 1, level: "normal", scene: waves[0] });
    let reads = 0;
    Object.defineProperty(world.player, "x", { get: () => reads++ * 0 + 120, set() {} });
    const counts = times(12, () => {
      reads = 0;
      step(world, { dx: 0, dy: 0, fire: false, bomb: false });
      return reads;
    });
    return Math.max(...counts);
  }

  test("however many guns run scripts", () => {
    const reads = mostReads([{ do: "set", name: "a", amount: "$playerX" }]);
    expect(reads).toBeGreaterThan(LIMITS.scriptSteps);
    expect(reads).toBeLessThan(LIMITS.tickSteps);
  });

  test("however long their formulas are", () => {
    const reads = mostReads([{ do: "set", name: "a", amount: times(44, "$playerX").join("+") }]);
    expect(reads).toBeGreaterThan(LIMITS.scriptSteps);
    expect(reads).toBeLessThan((LIMITS.tickSteps * LIMITS.termsInStep) / 2);
  });

  test.each([
    ["beams", { use: "guns.beam", beams: 8, once: true }, BEAM_CAP, 0.5],
    ["pickups", { use: "moves.dropSupplies", interval: 0.35, load: 12, speed: 360 }, PICKUP_CAP, 3],
  ])("and so is the number of %s", (list, node, cap, seconds) => {
    const { kinds, waves } = open({
      enemies: [moth(doing({ use: "moves.sway", speed: 300 }, ...times(11, node)))],
      waves: [waveOf({ count: 50, spacing: 4 })],
    });
    expect(fly(waves[0], { kinds, seconds, ghost: true }).world[list]).toHaveLength(cap);
  });
});

describe("a pack's work is bounded", () => {
  const call = (label) => ({ do: "action", label, params: [] });
  /** Each of its bullets reaches each of its 200 steps. */
  const sprawling = (bullets) => ({
    top: times(bullets / 100, times(100, { do: "fire", bullet: { actions: [[call("long")]] } })),
    actions: { long: times(200, { do: "wait", ticks: 1 }) },
  });

  test("its patterns share one limit", () => {
    expect(() => open({ patterns: { a: sprawling(600) } })).not.toThrow();
    expect(() => open({ patterns: { a: sprawling(600), b: sprawling(600) } })).toThrow(
      "patterns.b: Patterns may have 200000 steps in all",
    );
  });

  test("a pattern is compiled once, however many guns fire it", () => {
    const guns = times(12, { use: "guns.pattern", pattern: "a" });
    const { kinds } = open({ patterns: { a: sprawling(100) }, enemies: [moth(doing(...guns))] });
    expect(new Set(nodesOf(kinds[0].mind).flatMap(({ program }) => program ?? [])).size).toBe(1);
  });

  test("so do its enemies, with what they bring, though there is room for 16 of the game's largest", () => {
    const states = Object.fromEntries(
      times(20, (index) => [`s${index}`, { does: times(12, { use: "guns.fan" }) }]),
    );
    const carriers = times(15, (index) =>
      moth(doing({ use: "guns.summon", enemy: "moth" }), { name: `carrier${index}` }),
    );
    const heavy = {
      ...moth(),
      attacks: times(2, (index) => ({ name: `a${index}`, title: "A", mind: { states } })),
    };
    expect(() => open({ enemies: [heavy, ...carriers] })).toThrow(/may have 4000 behaviours and conditions/);
    for (const name of ["overlord", "warden", "rival"]) {
      const copies = times(16, (index) => ({ ...PACKS[name].pack.enemies[0], name: `mine${index}` }));
      expect(open({ enemies: copies }).kinds).toHaveLength(16);
    }
  });
});

describe.each(["__proto__", "constructor", "toString"])("the name %s", (name) => {
  const refusal = `JavaScript reserves the name "${name}"; choose another`;

  test.each([
    ["an attack", { enemies: [{ ...moth(), attacks: [{ name, title: "A" }] }] }],
    ["a parameter", { waves: [waveOf({ enemy: "scout", tune: { [name]: 1 } })] }],
    ["a state", { enemies: [moth({ states: { [name]: {} } })] }],
    ["an action", { patterns: { p: { top: [], actions: { [name]: 5 } } } }],
    ["a value in a formula", { patterns: { p: { top: [[{ do: "wait", ticks: `$${name}` }]] } } }],
  ])("is refused for %s", (_, pack) => {
    expect(() => open(pack)).toThrow(refusal);
  });

  test("is refused in code too", () => {
    expect(() => attack({ name, title: "A" })).toThrow(refusal);
    expect(() => enemy(moth({ states: { a: {}, [name]: { does: [moves.fall()] } } }))).toThrow(refusal);
  });

  test("is counted like any other for a feat", () => {
    const goals = [{ feat: name, title: "Got it", destroy: ["scout"], points: 1 }];
    const { waves } = open({ waves: [{ ...waveOf({ enemy: "scout" }), place: { goals } }] });
    expect(Object.entries(fly(waves[0], { fire: true }).world.tally.feats)).toEqual([[name, 1]]);
  });
});
