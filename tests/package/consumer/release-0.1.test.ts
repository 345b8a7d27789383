/**
 * The examples in the docs of release 0.1.0, and the names that it exported. They must keep working, so never edit
 * one to make it pass. They run with the unit tests, and again against the installed package.
 */
import { createWorld, step } from "softkey-squadron";
import * as kit from "softkey-squadron/testing";
import { expect, test } from "vitest";

const { at, enemy, fly, guns, moves, on, place, single, vee, wave, when } = kit;

test.each([
  [kit, "at column enemy fly guns line minds moves on pincer place single vee wave when"],
  [guns, "burst fan ring single spiral summon wall"],
  [kit.minds, "coward hunter patroller turret"],
  [when, "after arrived byChance healthBelow playerWithin"],
  [
    moves,
    "avoid axisChase axisFlee coast dodge flaggedChase flee imperfectTracker intercept keepDepth patrol pattern sway tracker",
  ],
])("the kit still exports $1", (module, names) => {
  expect(Object.keys(module)).toEqual(expect.arrayContaining(names.split(" ")));
});

test("a world is stepped to its end", () => {
  const world = createWorld({ seed: 1, level: "normal" });
  while (world.status === "playing") step(world, { dx: 0, dy: 0, fire: true, bomb: false });
  expect(world.status).toBe("lost");
  expect(world.score).toBeGreaterThan(0);
});

const scouts = at(0, vee({ enemy: "scout", count: 5, lane: 2, chasers: 1 }));

test.each([
  wave("ambush", [scouts]),
  wave("ambush", [scouts, at(2.5, single({ enemy: "dodger", lane: 4 }))]),
  {
    name: "ambush",
    squadrons: [
      { at: 0, enemy: "scout", count: 5, formation: "vee", lane: 2, chasers: 1 },
      { at: 2.5, enemy: "dodger", lane: 4, tune: { stamina: 2 } },
    ],
  },
])("only the flagged plane follows the player, in ambush %#", (ambush) => {
  const flight = fly(ambush, { player: { x: 200, y: 360 }, seconds: 2 });
  expect(flight.flagged.drift).toBeGreaterThan(40);
  expect(flight.unflagged.drift).toBe(0);
});

test("a wasp stings once, from close by, and gets away", () => {
  const wasp = enemy({
    name: "wasp",
    thinks: "Darts up to you, stings once and flees.",
    beat: "Shoot it on the way in, or sidestep when it stops.",
    hp: [8, 14],
    size: [18, 18],
    points: 250,
    mind: {
      states: {
        close: {
          does: [moves.tracker({ speed: [80, 140] })],
          exits: [on(when.playerWithin({ trigger: 120 }), "sting")],
        },
        sting: {
          does: [guns.fan({ bullets: [3, 5], windUp: 0.6, meanDelay: 0.6, deviation: 0 })],
          exits: [on(when.after({ seconds: 1 }), "flee")],
        },
        flee: { tell: "flee", does: [moves.flee()] },
      },
    },
  });
  const track = fly(place("wasp"), { player: { x: 60, y: 340 }, kinds: [wasp] }).enemy();
  expect(track.states).toEqual(["close", "sting", "flee"]);
  expect(track.firstIn("sting").distance).toBeLessThanOrEqual(120);
  expect(track.volleys).toHaveLength(1);
  expect(track.fate).toBe("escaped");
});

test("a sentry runs once it has lost half its health", () => {
  const sentry = enemy({
    name: "sentry",
    hp: 20,
    size: [20, 20],
    mind: {
      states: {
        guard: { does: [moves.sway(), guns.fan()], exits: [on(when.healthBelow({ threshold: 0.5 }), "run")] },
        run: { tell: "flee", does: [moves.flee({ speed: 150 })] },
      },
    },
  });
  const track = fly(place(sentry), { pilot: "regular" }).enemy();
  expect(track.states).toEqual(["guard", "run"]);
  expect(track.firstIn("run").hp).toBeLessThanOrEqual(10);
});

test.each([
  ["drone", "speed"],
  ["drone", "tracker.speed"],
  ["hunter", "chase.tracker.speed"],
  ["carrier", "drone.speed"],
  ["overlord", "silo.missile.speed"],
])("a %s is tuned by %s", (kind, name) => {
  expect(fly(place(kind, { tune: { [name]: 70 } }), { seconds: 0 }).world.enemies[0].kind).toBe(kind);
});
