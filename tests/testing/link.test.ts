import { zlibSync } from "fflate";
import { at, behaviour, enemy, fly, guns, pilot, place, single, stage, wave } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { contentWith } from "../../src/lab/editor/draft.ts";
import { sceneOf } from "../../src/lab/sandbox/scene.ts";
import { showcase } from "../../src/sim/internal.ts";
import { wasp } from "./examples/wasp.ts";
import { endOf, openLink, playLink } from "./open-link.ts";

const sitting = (...does) =>
  enemy({ name: "sitter", hp: 40, size: [20, 20], mind: { states: { sit: { does } } } });
const weaver = pilot({
  name: "weaver",
  create:
    (seed) =>
    ({ tick }) => ({
      dx: Math.sin(seed + tick / 9),
      dy: Number.NaN,
      fire: tick % 50 < 20,
      bomb: tick === 99,
    }),
});
const nest = stage({
  ...{ title: "Nest", briefing: "", landscape: "city", boss: "albatross" },
  waves: [wave("wasps", [at(0, single({ enemy: "wasp" }))])],
});

test.each([
  ["a stage", { stage: 2 }, { seconds: 12, pilot: "novice", level: "hard", plane: "bison", seed: 7 }],
  ["the campaign", "campaign", { seconds: 8, modules: ["magnet"], twist: "crosswind" }],
  ["one attack", { boss: "albatross", attack: 2 }, { seconds: 8, ghost: true }],
  [
    "the player's place",
    "red-flag",
    { seconds: 3, player: { x: 10, y: 380 }, guns: { power: 5 }, fire: true },
  ],
  ["a script", "red-flag", { player: (t) => ({ x: 120 + 90 * Math.sin(t), y: 300 }), fire: (t) => t > 2 }],
  ["a pilot of one's own", "red-flag", { pilot: weaver, seed: 3 }],
  ["inputs and then a pilot", "red-flag", { pilot: "expert", inputs: "3,0*30", seconds: 4 }],
  [
    "placed enemies",
    [place(wasp, { x: 30, y: 200, hp: 3 }), place("gnat", { flagged: true })],
    { seconds: 2 },
  ],
  ["two kinds of one name", [place(sitting()), place(sitting(guns.ring()), { x: 40 })], { seconds: 4 }],
  ["a stage of one's own", nest, { kinds: [wasp], seconds: 7 }],
  ["one that follows the game's", { stage: 6 }, { kinds: [wasp], stages: [nest], seconds: 7 }],
])("the lab plays the very flight of a link: %s", async (_, subject, options) => {
  const flight = fly(subject, options);
  expect(await playLink(flight.link())).toEqual(endOf(flight.world));
});

test("and takes the continues that the flight took", async () => {
  const flight = fly({ stage: 5 }, { level: "ace", player: { x: 120, y: 200 }, continues: 1 });
  expect(flight.world).toMatchObject({ continues: 1, status: "lost" });
  expect(await playLink(flight.link())).toEqual(endOf(flight.world));
});

test("a link never carries code: it asks for the served module", async () => {
  const kind = sitting(behaviour({ name: "secret", update: (self) => Object.assign(self, { vx: 1 }) })());
  const flight = fly(place(kind), { seconds: 1 });
  expect(new URL(flight.link()).search).toBe("?with");
  await expect(openLink(flight.link())).rejects.toThrow(/sitter/);
  const served = contentWith({ kinds: [kind], waves: [], stages: [] });
  expect(await playLink(flight.link(), served)).toEqual(endOf(flight.world));
});

test("a flight outlasts a restart and an edit of its wave, but not a change of seed or scene", async () => {
  const link = fly("red-flag", { player: { x: 10, y: 380 }, seconds: 3 }).link();
  const sandbox = await openLink(link);
  sandbox.restart();
  sandbox.change({ wave: showcase("sniper") });
  sandbox.seek(60);
  expect(sandbox.buffer.world).toMatchObject({ player: { x: 10 }, enemies: [{ kind: "sniper" }] });
  sandbox.change({ seed: 2 });
  expect(sandbox.buffer.world.player.x).toBe(120);

  const other = await openLink(link);
  other.load({ ...other.scene, ...sceneOf(showcase("gnat")) });
  expect(other.scene.flight).toBeUndefined();
});

const PLAN = { world: { seed: 1, level: "normal" }, steering: { pilot: "idle" }, lastTick: 60 };

test.each([
  [{ steering: { inputs: Array(9).fill([0, 0, true, false, 400_000]) } }, /two hours|inputs/],
  [{ world: { ...PLAN.world, debug: { bullets: 1e9 } } }, /^flight.world/],
  [{ world: { ...PLAN.world, level: "silly" } }, /^level: expected/],
  [{ join: { after: 0, stripped: false } }, /no boss/],
  [{ placed: [{ kind: "nobody", x: 0, y: 0 }] }, /nobody/],
])("a flight that cannot be is refused: %#", async (change, message) => {
  const code = Buffer.from(zlibSync(Buffer.from(JSON.stringify({ ...PLAN, ...change })))).toString(
    "base64url",
  );
  const link = fly("red-flag", { seconds: 0 })
    .link()
    .replace(/flight=[^&]+/, `flight=${code}`);
  await expect(openLink(link)).rejects.toThrow(message);
});
