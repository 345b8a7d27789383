/** The fixtures were written, and their flights recorded, by the code of the last release that made version 1. */
import { createHash } from "node:crypto";
import { RULES_VERSION } from "softkey-squadron";
import { fly, place, readPack } from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import { waveMigrator } from "../../../src/sim/formats/migrate.ts";
import { BUILT_IN, KINDS } from "../../../src/sim/internal.ts";
import {
  allTunablesOf,
  buildPack,
  checkWave,
  openPack,
  openWave,
  PACK_VERSION,
} from "../../../src/sim/tooling.ts";
import LABELS from "../../fixtures/labels-1.json";
import PACKS from "../../fixtures/packs-1.json";
import RANGES from "../../fixtures/tunables-0.1.json";
import WAVES from "../../fixtures/waves-1.json";

/** A recorded flight can only be repeated under the rules that flew it. A file must open under any. */
const SAME_RULES = RULES_VERSION === 1;
const WATCHING = { ghost: true, fire: true };

const digestOf = ({ enemies, shots }) =>
  createHash("sha1")
    .update(
      JSON.stringify([
        enemies.map(({ path }) => path.map(({ x, y, hp, state }) => [x, y, hp, state])),
        shots.map(({ seconds, x, y, bullets }) => [seconds, x, y, bullets.length]),
      ]),
    )
    .digest("hex")
    .slice(0, 12);

const tuning = (enemy, tune) => ({ name: "old", squadrons: [{ at: 0, enemy, tune }] });
const tuneOf = ({ squadrons }) => squadrons[0].tune;

describe("a pack of version 1", () => {
  test.each(Object.entries(PACKS))(
    "with the lab's copy of a %s opens whole, and flies",
    (_, { pack, flights }) => {
      const { kinds, waves, warnings } = readPack(JSON.stringify(pack));
      const flown =
        kinds[0].attacks.length > 0
          ? kinds[0].attacks.map((_, index) =>
              fly({ boss: "mine1", attack: index + 1 }, { kinds, seconds: 6, adaptive: false, ...WATCHING }),
            )
          : [fly(waves[0], { kinds, seconds: 8, ...WATCHING })];
      expect(warnings).toEqual([]);
      expect(flown.map((flight) => flight.enemy("mine1").kind)).toHaveLength(flights.length);
      if (SAME_RULES) expect(flown.map(digestOf)).toEqual(flights);
    },
  );

  // A label that ends in "?" is a condition's.
  test.each(Object.entries(LABELS))(
    "may still borrow every part of a %s, with its parameters",
    (from, labels) => {
      for (const [label, parameters] of Object.entries(labels)) {
        const node = { from, use: label.replace("?", "") };
        const state = label.endsWith("?") ? { exits: [{ ...node, to: "a" }] } : { does: [node] };
        const enemies = [{ name: "moth", hp: 1, size: [8, 8], mind: { states: { a: state } } }];
        const { does, exits } = openPack({ name: "old", enemies }).kinds[0].mind.states.a;
        expect(Object.keys([...does, ...exits][0].parameters), label).toEqual(
          expect.arrayContaining(parameters.match(/\w+/g) ?? []),
        );
      }
    },
  );

  test("comes back in today's version, which needs no migration, and the file's data is not touched", () => {
    const old = structuredClone(PACKS.raider.pack);
    const { pack } = openPack(old);
    expect(old).toEqual(PACKS.raider.pack);
    expect(() => buildPack(old)).toThrow(/does\[1\].use: expected one of/);
    expect(pack.version).toBe(PACK_VERSION);
    expect(openPack(pack).pack).toEqual(pack);
  });

  test("tunes a borrowed part, and a kind that its enemy brings, by their old names", () => {
    const does = [
      { from: "hunter", use: "attack.fan" },
      { use: "guns.summon", enemy: "dodger" },
    ];
    const { waves } = openPack({
      name: "old",
      enemies: [{ name: "moth", hp: 1, size: [8, 8], mind: { states: { a: { does } } } }],
      waves: [tuning("moth", { "burst.meanDelay": 3, "dodger.always.dodge.stamina": 2 })],
    });
    expect(tuneOf(waves[0])).toEqual({ "a.fan.meanDelay": 3, "dodger.duel.dodge.stamina": 2 });
  });

  test("names each parameter that it leaves out, and one of today's version is refused for it", () => {
    const waves = [tuning("albatross", { "cruise.fan.bullets": 3 })];
    expect(openPack({ name: "old", waves }).warnings).toEqual([
      "waves[0].squadrons[0].tune.cruise.fan.bullets is left out, since albatross no longer has that parameter",
    ]);
    expect(() => openPack({ version: PACK_VERSION, name: "new", waves })).toThrow(/no such parameter/);
  });

  test("whose enemy replaces one of the game's is warned of that one's names", () => {
    const enemies = [{ name: "hunter", hp: 1, size: [8, 8], mind: { states: { a: {} } } }];
    const { warnings } = openPack({
      name: "old",
      enemies,
      waves: [tuning("hunter", { "chase.tracker.speed": 50 })],
    });
    expect(warnings).toEqual([expect.stringContaining("chase.tracker.speed is left out")]);
  });
});

test.each([
  [PACK_VERSION + 1, "version: a newer release of the game made this pack; update the game to open it"],
  ["two", 'version: expected 2, but got "two"'],
])("a pack of version %s is refused", (version, message) => {
  expect(() => openPack({ version, name: "new", later: true, waves: [] })).toThrow(message);
});

describe("a stored wave", () => {
  test.each(Object.entries(WAVES))(
    "that tunes a %s by old names opens, and flies",
    (enemy, { wave, flight }) => {
      const flown = fly(openWave(wave).wave, { seconds: 8, ...WATCHING });
      expect(flown.enemy().kind).toBe(enemy);
      if (SAME_RULES) expect(digestOf(flown)).toBe(flight);
    },
  );

  /** `silo.missile.chase.tracker2.speed` was also `silo.missile.tracker.speed` and `silo.missile.speed`. */
  const namesFor = (full) => [
    full,
    full.replace(/\w+\.([a-z]+)\d*\.(\w+)$/i, "$1.$2"),
    full.replace(/\w+\.\w+\.(\w+)$/, "$1"),
  ];

  /** A part comes in no wave of its own, and is tuned through its boss. */
  const FLOWN = Object.entries(RANGES).filter(([enemy]) => PACKS[enemy].pack.enemies[0].role !== "part");

  test.each(FLOWN)(
    "opens with any name that the first release gave a %s, over its range",
    (enemy, ranges) => {
      const squadrons = Object.entries(ranges).flatMap(([full, range]) =>
        namesFor(full).flatMap((name) =>
          range.split(" ").map((end) => ({ at: 0, enemy, tune: { [name]: Number(end) } })),
        ),
      );
      const { wave, warnings } = openWave({ name: "old", squadrons });
      const emptied = wave.squadrons.filter(({ tune }) => Object.keys(tune).length === 0);
      expect(warnings).toHaveLength(emptied.length);
    },
  );

  const SENT = Object.entries(LABELS).filter(([enemy]) => PACKS[enemy].pack.enemies[0].role !== "part");

  test.each(SENT)(
    "may still tune every parameter that a %s had in the last release of version 1",
    (enemy, labels) => {
      const names = Object.entries(labels).flatMap(([label, parameters]) =>
        (parameters.match(/\w+/g) ?? []).map((name) => `${label.replace("?", "")}.${name}`),
      );
      const wave = tuning(enemy, Object.fromEntries(names.map((name) => [name, 1])));
      const migrated = waveMigrator(BUILT_IN)(wave, () => {});
      const today = new Set(allTunablesOf(KINDS[enemy]).flatMap((each) => each.names));
      expect(Object.keys(tuneOf(migrated)).filter((name) => !today.has(name))).toEqual([]);
    },
  );

  test("gives an old name's value to each successor, unless a more specific name has set it", () => {
    const { wave, warnings } = openWave(
      tuning("stalker", { "stalk.fan.bullets": 5, "strike.fan.bullets": 3 }),
    );
    expect(tuneOf(wave)).toEqual({ "brace.fan.bullets": 5, "strike.fan.bullets": 3 });
    expect(warnings).toEqual([]);
  });

  test("keeps today's names as they are written", () => {
    const wave = tuning("hunter", { speed: 50, "tracker.speed": 60, "chase.tracker.speed": 70 });
    expect(openWave(wave)).toEqual({ wave, leftOut: [], warnings: [] });
  });

  test.each([
    ["albatross", { "cruise.fan.petals": 3 }, /tune.cruise.fan.petals: albatross has no such parameter/],
    ["albatross", { "cruise.sway.speed": 999 }, /sway.speed: expected a number from 10 to 360, but got 999/],
    ["albatross", { "cruise.fan.bullets": "3" }, /tune.cruise.fan.bullets: expected a number/],
    ["narwhal", { windUp: 9 }, /tune.windUp: expected a number from/],
  ])("is still refused for what was never right: %s %j", (enemy, tune, message) => {
    expect(() => openWave(tuning(enemy, tune))).toThrow(message);
  });
});

test("in code, a name that does nothing is an error", () => {
  const tune = { "cruise.fan.bullets": 3 };
  expect(() => checkWave(tuning("albatross", tune))).toThrow(/albatross has no such parameter/);
  expect(() => fly(place("albatross", { tune }))).toThrow(/albatross has no such parameter/);
});
