import { createGame, createWorld, step } from "softkey-squadron";
import { at, behaviour, enemy, guns, moves, single, stage, wave } from "softkey-squadron/ai";
import { fly } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { KINDS } from "../../src/sim/internal.ts";
import { doing, withMind } from "./ai/helpers.ts";
import { FIRE, play, STILL } from "./play.ts";

const faller = (name, speed) => withMind({ states: { fall: { does: [moves.fall({ speed })] } } }, { name });
const sceneOf = (name) => ({ seed: 1, level: "normal", scene: wave("w", [at(0, single({ enemy: name }))]) });
const buoy = withMind(
  { states: { bob: { does: [moves.sway({ swing: 0 })] } } },
  { name: "buoy", role: "boss", hp: 5 },
);
const harbour = (changes) =>
  stage({ title: "Harbour", briefing: "", landscape: "islands", boss: "buoy", waves: [], ...changes });

test("two games with different kinds of one name run side by side, and the built-in game knows neither", () => {
  const games = [60, 120].map((speed) => createGame({ kinds: [faller("rock", speed)] }));
  const worlds = games.map((game) => game.createWorld(sceneOf("rock")));
  for (let tick = 0; tick < 30; tick++)
    for (const [index, game] of games.entries()) game.step(worlds[index], STILL);
  expect(worlds.map(({ enemies }) => enemies[0].vy)).toEqual([expect.closeTo(1), expect.closeTo(2)]);
  expect(() => createWorld(sceneOf("rock"))).toThrow(/^scene.squadrons\[0\].enemy: expected one of/);
});

test("a kind with a built-in name replaces it in that game only", () => {
  const states = [createGame({ kinds: [faller("gnat", 60)] }), { createWorld, step }].map((game) => {
    const world = game.createWorld(sceneOf("gnat"));
    game.step(world, STILL);
    return world.enemies[0].state;
  });
  expect(states).toEqual(["fall", "fly"]);
});

test("a world is plain data, and a copy plays on in a game made again", () => {
  const make = () => createGame({ kinds: [doing(moves.sway(), guns.fan())] });
  const [game, again] = [make(), make()];
  const world = game.createWorld(sceneOf("subject"));
  for (let tick = 0; tick < 200; tick++) game.step(world, STILL);
  const copy = JSON.parse(JSON.stringify(world));
  for (let tick = 0; tick < 200; tick++) {
    game.step(world, STILL);
    again.step(copy, STILL);
  }
  expect(world.bullets).not.toEqual([]);
  expect(JSON.stringify(copy)).toBe(JSON.stringify(world));
  expect(structuredClone(world)).toStrictEqual(world);
});

test("a stage of your own follows the fifth, and the campaign ends after it", () => {
  const game = createGame({ kinds: [buoy], stages: [harbour()] });
  const world = game.createWorld({ seed: 1, level: "easy", stage: 5, boss: true });
  Object.assign(world.progress, { phase: "tally" });
  while (world.status === "playing") game.step(world, { ...STILL, fire: true });
  expect(world).toMatchObject({ status: "won", stage: 6 });
});

test("the oracle searches a world that has kinds of your own", () => {
  const options = { kinds: [doing(moves.sway(), guns.fan())], pilot: "oracle", seconds: 0.5 };
  expect(fly(sceneOf("subject").scene, options).enemy().kind).toBe("subject");
});

test("bossId is the boss's id from its arrival until it is gone", () => {
  const world = createWorld({ seed: 1, level: "easy", boss: true, debug: { immortal: true } });
  while (world.enemies.length === 0) {
    expect(world.bossId).toBeNull();
    step(world, STILL);
  }
  const boss = world.enemies.find(({ kind }) => kind === "albatross");
  expect(world.bossId).toBe(boss.id);
  play(world, FIRE, ({ enemies }) => !enemies.includes(boss));
  expect(world.bossId).toBeNull();
});

test("every built-in kind is exported under its own name", () => {
  expect(Object.values(KINDS).map(({ name }) => name)).toEqual(Object.keys(KINDS));
});

const world = (options) => () => createWorld({ seed: 1, level: "easy", ...options });
const game = (options) => () => createGame(options);
const lane = (value) => wave("w", [at(0, single({ enemy: "gnat", lane: value }))]);

test.each([
  [world({ stgae: 3 }), /^stgae: unknown field; expected one of seed, level, adaptive, stage,/],
  [world({ seed: "1" }), /^seed: expected a number, but got "1"$/],
  [
    world({ scene: lane("left") }),
    /^scene.squadrons\[0\].lane: expected a number from 1 to 7, but got "left"$/,
  ],
  [world({ mode: "scene" }), /^scene: expected an object with the fields name, place, squadrons/],
  [world({ debug: { imortal: true } }), /^debug.imortal: unknown field/],
  [() => createWorld(), /^options: expected an object with the fields seed,/],
  [game({ kind: [] }), /^createGame.kind: unknown field; expected one of kinds, stages$/],
  [game({ kinds: [{ name: "wasp" }] }), /^createGame.kinds: expected a list of results of enemy\(\)/],
  [game({ kinds: [faller("a", 10), faller("a", 20)] }), /^createGame.kinds: two kinds are named "a"$/],
  [game({ kinds: [doing(guns.summon("bee"))] }), /what subject brings: expected one of .* but got "bee"$/],
  [
    game({ stages: [harbour()] }),
    /^createGame.stages\[0\].boss: expected one of albatross,.* but got "buoy"$/,
  ],
  [
    game({ kinds: [buoy], stages: [harbour({ waves: [lane(9)] })] }),
    /^createGame.stages\[0\].waves\[0\].squadrons\[0\].lane:/,
  ],
  [() => harbour({ landscape: "moon" }), /^stage.landscape: expected one of islands,/],
  [() => behaviour({ name: "hop" }), /^behaviour.update: this field is required$/],
  [
    () => behaviour({ name: "hop", parameters: { speed: 5 }, update() {} }),
    /^behaviour.parameters.speed: expected a parameter like/,
  ],
  [
    () => enemy({ name: "a", hp: 1, size: [9, 9], mind: { states: { a: {} } }, mounts: [{ kind: "bay" }] }),
    /^a.mounts\[0\].x:/,
  ],
])("slip %# is named: $1", (slip, message) => {
  expect(slip).toThrow(message);
});

test.each(["wave", "score", "toBeat", "continues", "lives", "bombs", "weapon", "power", "wingmen"])(
  "%s is refused as an option, since it would do nothing",
  (name) => {
    expect(() => createWorld({ seed: 1, level: "normal", [name]: 9 })).toThrow(`${name}: unknown field`);
  },
);
