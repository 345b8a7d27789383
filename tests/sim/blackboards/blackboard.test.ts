import { createGame, createWorld, step } from "softkey-squadron";
import { at, behaviour, blackboard, column, fly, guns, place, single, wave } from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import { BLANK_FILE, checkpointOf, range, resumeFrom } from "../../../src/sim/internal.ts";
import { withMind } from "../ai/helpers.ts";
import { emptySky, STILL } from "../play.ts";

const OWNERS = {
  enemy: (self) => [self],
  squad: (self, world) => [self, world],
  run: (_self, world) => [world],
  lasting: (_self, world) => [world],
};

/** A kind that takes the next number from a board as it spawns, and adds it to `tickets`. */
function queuer(scope, tickets, { name = "queuer", habits = [], stay = 3600 } = {}) {
  const queue = blackboard({ name: "queue", scope, initial: { length: 0 } });
  const join = behaviour({
    name: "join",
    enter(self, world) {
      const owner = OWNERS[scope](self, world);
      queue.set(...owner, { length: queue.get(...owner).length + 1 });
      tickets.push(queue.get(...owner).length);
    },
    update(self) {
      self.vy = Number(self.y < 60);
    },
  });
  return withMind({ habits: [join(), ...habits], states: { wait: {} } }, { name, stay });
}

const TWO_SQUADRONS = wave("two", [
  at(0, column({ enemy: "queuer", count: 3, lane: 2 })),
  at(3, column({ enemy: "queuer", count: 2, lane: 6 })),
]);

describe("who shares a board", () => {
  test.each([
    ["enemy", [1, 1, 1, 1, 1], [1, 1, 1, 1, 1]],
    ["squad", [1, 2, 3, 1, 2], [1, 2, 3, 1, 2]],
    ["run", [1, 2, 3, 4, 5], [1, 2, 3, 4, 5]],
    ["lasting", [1, 2, 3, 4, 5], [6, 7, 8, 9, 10]],
  ])("%s: two squadrons count %j, and %j in the next run", (scope, first, second) => {
    const tickets = [];
    const options = { kinds: [queuer(scope, tickets)], seconds: 6, ghost: true };
    const { lasting } = fly(TWO_SQUADRONS, options).world;
    fly(TWO_SQUADRONS, { ...options, lasting });
    expect(tickets).toEqual([...first, ...second]);
  });

  test("an escort has its leader's squad's, and another leader's has its own", () => {
    const tickets = [];
    const leader = queuer("squad", tickets, {
      name: "chief",
      habits: [guns.escort("queuer", { escorts: 2 })],
    });
    const chiefs = wave("chiefs", [at(0, single({ enemy: "chief" })), at(3, single({ enemy: "chief" }))]);
    fly(chiefs, { kinds: [leader, queuer("squad", tickets)], seconds: 6, ghost: true });
    expect(tickets).toEqual([1, 2, 3, 1, 2, 3]);
  });

  test("a squad's outlives its first enemy while another is on its way, and goes with the last", () => {
    const tickets = [];
    const game = createGame({ kinds: [queuer("squad", tickets)] });
    const scene = wave("file", [at(0, column({ enemy: "queuer", count: 3 }))]);
    const world = game.createWorld({ seed: 1, level: "normal", scene });
    while (world.status === "playing") {
      for (const enemy of world.enemies) enemy.hp = 0;
      game.step(world, STILL);
    }
    expect([tickets, world.squadBoards]).toEqual([[1, 2, 3], []]);
  });
});

describe("a world", () => {
  test.each(Object.keys(OWNERS))("plays on from JSON with its %s boards", (scope) => {
    const game = createGame({ kinds: [queuer(scope, [])] });
    const world = game.createWorld({ seed: 1, level: "normal", scene: TWO_SQUADRONS });
    for (const _ of range(10)) game.step(world, STILL);
    const copy = JSON.parse(JSON.stringify(world));
    for (const _ of range(300)) for (const each of [world, copy]) game.step(each, STILL);
    expect(JSON.stringify(copy)).toBe(JSON.stringify(world));
    expect(JSON.stringify(world)).toContain('"queue"');
  });

  const ofRun = blackboard({ name: "count", scope: "run", initial: { value: 0 } });
  const ofAll = blackboard({ name: "count", scope: "lasting", initial: { value: 0 } });

  test("keeps its run's and lasting boards in a checkpoint, as they were then", () => {
    const world = createWorld({ seed: 1, level: "normal" });
    ofRun.set(world, { value: 1 });
    ofAll.set(world, { value: 2 });
    const checkpoint = checkpointOf(world);
    for (const each of [world, resumeFrom(checkpoint)])
      for (const board of [ofRun, ofAll]) board.set(each, { value: 9 });
    const resumed = resumeFrom(checkpoint);
    expect([ofRun.get(resumed), ofAll.get(resumed)]).toEqual([{ value: 1 }, { value: 2 }]);
  });

  test("leaves the boards that it was given as they are, and a Daily takes none", () => {
    const lasting = { count: { value: 3 } };
    const world = createWorld({ seed: 1, level: "normal", lasting });
    ofAll.set(world, { value: ofAll.get(world).value + 1 });
    expect([world.lasting, lasting]).toEqual([{ count: { value: 4 } }, { count: { value: 3 } }]);
    expect(createWorld({ seed: 20270301, level: "normal", mode: "daily", lasting }).lasting).toEqual({});
  });

  test("hands the rival's file on as `lasting` or as `rival`, which comes first", () => {
    const { lasting, rival } = fly(place("rival"), { seconds: 1 }).world;
    const next = (options) => createWorld({ seed: 1, level: "normal", ...options }).rival.duels;
    expect([next({ lasting }), next({ rival }), next({ lasting, rival: BLANK_FILE })]).toEqual([1, 1, 0]);
  });

  test("starts a field afresh that an older definition lacked, or gave another type", () => {
    const board = blackboard({ name: "old", scope: "lasting", initial: { kept: 0, added: "", seen: [0] } });
    const world = emptySky({ lasting: { old: { kept: 7, seen: 3, dropped: true } } });
    step(world, STILL);
    expect(board.get(world)).toEqual({ kept: 7, added: "", seen: [0] });
  });
});

describe("refusals", () => {
  const board = blackboard({ name: "den", scope: "lasting", initial: { x: 0, seen: [], any: null } });
  const loop = {};
  loop.self = loop;

  test.each([
    [{ x: Number.NaN }, /^blackboard den.x: expected plain data .*, but got NaN$/],
    [{ x: "far" }, /^blackboard den.x: expected a number, but got "far"$/],
    [{ x: undefined }, /^blackboard den.x: expected a number, but got undefined$/],
    [{ y: 1 }, /^blackboard den.y: unknown field; expected one of x, seen, any$/],
    [{ seen: [{ by: new Map() }] }, /^blackboard den.seen\[0\].by: .*but got an instance of Map$/],
    [{ seen: new Array(2) }, /^blackboard den.seen\[0\]: .*but got undefined$/],
    [{ any: () => {} }, /^blackboard den.any: .*but got "a function"$/],
    [{ any: loop }, /^blackboard den: nested more than 16 deep, or inside itself$/],
    [
      { any: "x".repeat(8000) },
      /^blackboard den: too large; the limit for scope "lasting" is 8000 characters/,
    ],
    [{ seen: new Array(1e6).fill(0) }, /^blackboard den: too large/],
  ])("a write, %#", (changes, message) => {
    const world = emptySky();
    expect(() => board.set(world, changes)).toThrow(message);
    expect(world.lasting).toEqual({});
  });

  test("what is read cannot be changed, and what was written is a copy", () => {
    const [world, seen] = [emptySky(), [1]];
    expect(() => board.get(world).seen.push(1)).toThrow(TypeError);
    board.set(world, { seen });
    seen.push(2);
    expect(() => board.get(world).seen.push(3)).toThrow(TypeError);
    expect(board.get(world).seen).toEqual([1]);
  });

  test("the wrong owner is told the right one", () => {
    const { world } = fly(place("gnat"), { seconds: 0 });
    const [self] = world.enemies;
    const squad = blackboard({ name: "pack", scope: "squad", initial: { x: 0 } });
    expect(() => board.get(self, world)).toThrow(
      'den: its scope is "lasting", so use get(world) and set(world, changes)',
    );
    expect(() => squad.set(self, { x: 1 })).toThrow("so use get(self, world) and set(self, world, changes)");
  });

  test("a 33rd board", () => {
    const world = emptySky();
    const open = (index) =>
      blackboard({ name: `b${index}`, scope: "run", initial: { x: 0 } }).set(world, { x: 1 });
    range(32).forEach(open);
    expect(() => open(32)).toThrow('blackboard b32: there are already 32 boards of scope "run"');
  });

  test.each([
    [{ name: "constructor" }, /^blackboard.name: expected up to 40 letters/],
    [{ scope: "stage" }, /^blackboard.scope: expected one of enemy, squad, run, lasting/],
    [{ initial: [] }, /^blackboard.initial: expected an object/],
    [{ initial: { seen: new Set() } }, /^blackboard den.seen: .*an instance of Set$/],
  ])("the definition %j", (fault, message) => {
    expect(() => blackboard({ name: "den", scope: "run", initial: {}, ...fault })).toThrow(message);
  });

  test.each([
    [[], /^lasting: expected up to 32 blackboards by name/],
    [{ den: 3 }, /^lasting: den: expected an object, but got 3$/],
    [{ den: { x: new Date() } }, /^lasting: den.x: .*an instance of Date$/],
    [{ rival: { ...BLANK_FILE, dodge: "UP" } }, /^lasting.rival.dodge: expected up to 200 of the letters LR/],
  ])("the option lasting, %#", (lasting, message) => expect(() => emptySky({ lasting })).toThrow(message));
});
