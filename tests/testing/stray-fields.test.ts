/** Whatever takes an object of options names a field that it does not know. */
import { createGame, createWorld } from "softkey-squadron";
import * as kit from "softkey-squadron/testing";
import { expect, test } from "vitest";

const { enemy, fly, guns, minds, moves, patterns, place, SKILLS, traits, tree, when } = kit;

const oops = 1;
const world = createWorld({ seed: 1, level: "normal" });
const point = { x: 120, y: 300 };
const feat = { name: "caught", title: "Caught", points: 100 };
const tactic = { score: () => 1, does: [] };
const body = { name: "wasp", hp: 5, size: [16, 16] };
const mind = { states: { fly: {} } };
const doing = (behaviour) => enemy({ ...body, mind: { states: { fly: { does: [behaviour] } } } });
const gnats = [kit.at(0, kit.single({ enemy: "gnat" }))];
const raid = kit.wave("raid", gnats);
const stage = { title: "Raid", briefing: "", landscape: "islands", waves: [raid], boss: "albatross" };
const attack = { name: "dive", title: "Dive", does: [] };
const branch = { title: "Left", hint: "Gnats", gives: "bomb", waves: [raid] };
const shot = patterns.pattern([patterns.fire()]);

const SLIPS = {
  humanPilot: () => kit.humanPilot({ ...SKILLS.regular, oops }, 1),
  "a skill's stars": () => kit.humanPilot({ ...SKILLS.regular, stars: { ...SKILLS.regular.stars, oops } }, 1),
  routinePilot: () => kit.routinePilot({ points: [point], oops }),
  pilot: () => kit.pilot({ name: "mine", create() {}, oops }),
  "a parameter's limits": () => kit.px(40, "How far it goes", { oops }),
  behaviour: () => kit.behaviour({ name: "mine", update() {}, oops }),
  condition: () => kit.condition({ name: "mine", update: () => true, oops }),
  gun: () => kit.gun({ name: "mine", velocities: () => [], oops }),
  "a gun's trigger": () => doing(kit.gun({ name: "mine", velocities: () => [], trigger: { oops } })()),
  blackboard: () => kit.blackboard({ name: "mine", scope: "run", initial: {}, oops }),
  predictor: () => kit.predictor({ outcomes: "LR", oops }),
  "traits.bounty": () => traits.bounty({ ...feat, oops }),
  "traits.tactics": () => traits.tactics({ rush: { ...tactic, oops } }),
  "traits.remember": () => doing(traits.remember({ oops })),
  "guns.beam": () => doing(guns.beam({ oops })),
  "guns.pattern": () => doing(guns.pattern(shot, { oops })),
  "tree.branch": () => tree.branch({ name: "dive", oops }, moves.fall()),
  "when.partLost": () => when.partLost({ kind: "gunpod", oops }),
  "a commander's tactic": () => minds.commander({ arrive: [], tactics: { rush: { ...tactic, oops } } }),
  "a follower's tactic": () =>
    enemy({ ...body, mind: minds.follower({ arrive: [], tactics: { rush: { oops } } }) }),
  "a shield bearer's feat": () =>
    minds.shieldBearer({ guard: [], exposed: [], outflanked: { ...feat, oops } }),
  awardFeat: () => kit.awardFeat(world, { ...feat, oops }, point),
  say: () => kit.say({ id: 1, kind: "gnat", ...point }, world, { text: "Hello.", oops }),
  spawn: () => kit.spawn(world, "gnat", point, { oops }),
  "a shot's speed": () => patterns.fire({ speed: { oops } }),
  "patterns.accelerate": () => patterns.accelerate({ relative: 10, oops }),
  "patterns.drift": () => patterns.drift({ oops }),
  "an enemy's look": () => enemy({ ...body, mind, look: { oops } }),
  "an enemy's mount": () => enemy({ ...body, mind, mounts: [{ kind: "gunpod", x: 0, y: 0, oops }] }),
  attack: () => kit.attack({ ...attack, oops }),
  boss: () => kit.boss({ ...body, attacks: [attack], oops }),
  stage: () => kit.stage({ ...stage, oops }),
  fork: () => kit.fork({ left: branch, right: { ...branch, oops } }),
  "a squadron": () => fly(kit.wave("raid", [kit.at(0, kit.vee({ enemy: "gnat", count: 3, oops }))])),
  setPiece: () => fly(kit.setPiece("raid", { oops }, gnats)),
  "a placement that is written by hand": () => fly({ kind: "gnat", ...point, oops }),
  "the player's guns": () => fly(place("gnat"), { guns: { oops } }),
  rate: () => kit.rate(raid, { oops }),
  audit: () => kit.audit(raid, { oops }),
  tracePattern: () => kit.tracePattern(shot, { oops }),
  createGame: () => createGame({ oops }),
  createWorld: () => createWorld({ seed: 1, level: "normal", oops }),
};

test.each(Object.keys(SLIPS))("%s", (name) => {
  expect(SLIPS[name]).toThrow(/oops: unknown field; expected one of/);
});

test("rate refuses an option of fly's that it would not use", () => {
  expect(() => kit.rate(raid, { pilot: "expert" })).toThrow(
    /^options.pilot: unknown field; expected one of seed,/,
  );
});

test("a routine's misspelt choice, and a skill that lacks a field, are named too", () => {
  expect(() => kit.routinePilot({ points: [point], bombs: "timed" })).toThrow(
    /^routinePilot.bombs: expected one of timer, struck/,
  );
  expect(() => kit.humanPilot({ reaction: 0.2 }, 1)).toThrow("humanPilot.attention: this field is required");
});

test("tracePattern takes only the params that its pattern reads", () => {
  const { pattern, repeat, fire, set } = patterns;
  const fired = (steps, params) => kit.tracePattern(pattern(steps), { ticks: 1, params })[0].length;
  expect(() => fired([repeat("$petals", [fire()])], { petal: 5 })).toThrow(
    "options.params.petal: unknown field; expected one of petals",
  );
  expect(() => fired([repeat("$rank", [fire()])], { rank: 1 })).toThrow("options.params.rank: unknown field");
  expect(fired([repeat("$petals", [fire()])], { petals: 5 })).toBe(5);
  expect(fired([repeat("$1", [fire()])], { 1: 4 })).toBe(4);
  expect(fired([set("petals", "$petals + 1"), repeat("$petals", [fire()])], { petals: 5 })).toBe(6);
});

test("a call in mid-fight that lacks a field names it", () => {
  expect(() => kit.awardFeat(world, { name: "caught", points: 100 }, point)).toThrow(
    "awardFeat.title: this field is required",
  );
  expect(() => kit.say({ id: 1, kind: "gnat", ...point }, world, "Hello.")).toThrow(
    /^say: expected an object/,
  );
});
