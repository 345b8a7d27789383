/** What holds for every kind in the game, whatever the seed, its parameters and the player's path. */

import fc from "fast-check";
import { at, fly, guns, line, place, wave } from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import { KNOWING_FILES } from "../../../scripts/balance/duels.ts";
import { runningNodes } from "../../../src/sim/ai/inspect.ts";
import { LEAVE } from "../../../src/sim/ai/mind.ts";
import { tunablesOf } from "../../../src/sim/ai/tunables.ts";
import { BULLET_CAP } from "../../../src/sim/bullets/add.ts";
import { KINDS } from "../../../src/sim/content/index.ts";
import { showcase } from "../../../src/sim/content/showcase.ts";
import { bodyOf, isBoss } from "../../../src/sim/enemies/roles.ts";
import { ENEMY_CAP } from "../../../src/sim/enemies/spawn.ts";
import { SCROLL_STEP } from "../../../src/sim/field.ts";
import { FORMATIONS, PATHS } from "../../../src/sim/waves/wave.ts";
import { STILL } from "../play.ts";
import { between, doing, dummy, seeds, weaving } from "./helpers.ts";

const whole = (min, max) => fc.integer({ min, max });
const share = whole(0, 20).map((twentieths) => twentieths / 20);
const spot = fc.record({ x: whole(8, 232), y: whole(32, 386) });

/** A player who darts from spot to spot, and now and then sits right on top of an enemy. */
const players = fc.tuple(fc.array(spot, { minLength: 1, maxLength: 6 }), whole(1, 6), fc.boolean());
const scriptOf =
  ([spots, pace, rams]) =>
  (seconds, { enemies }) =>
    (rams && seconds % 6 > 3 && enemies[0]) || spots[Math.floor((seconds * pace) / 2) % spots.length];

/** About half of a kind's parameters, each anywhere within its limits. */
function tunesOf(kind) {
  const tunables = tunablesOf(kind).map(({ names, min, max }) => [
    names[0],
    share.map((part) => Math.min(max, min + part * (max - min))),
  ]);
  return fc.record(Object.fromEntries(tunables), { requiredKeys: [] });
}

const squadronsOf = (kind) =>
  fc.record({
    at: fc.constant(0),
    enemy: fc.constant(kind.name),
    count: whole(1, kind.mounts.length > 0 ? 1 : 3),
    formation: fc.constantFrom(...FORMATIONS),
    path: fc.constantFrom(...PATHS),
    via: fc.array(fc.tuple(whole(-300, 300), whole(-100, 500)), { minLength: 1, maxLength: 3 }),
    lane: whole(1, 7),
    behind: fc.boolean(),
    chaserShare: share,
    tune: tunesOf(kind),
  });

const isSound = (value) =>
  typeof value === "number"
    ? Number.isFinite(value)
    : value !== undefined && (typeof value !== "object" || Object.values(value ?? {}).every(isSound));

/** The fastest that its running behaviours allow it to go along either axis, in px a tick. */
function speedLimit(enemy) {
  const kind = KINDS[enemy.kind];
  const carried = kind.layer === "air" ? 0 : SCROLL_STEP;
  let fastest = 0;
  let circling = 0;
  for (const { slot } of runningNodes(bodyOf(kind, enemy).mind, enemy)) {
    const {
      speed = 0,
      slide = 0,
      drift = 0,
      dodgeSpeed = 0,
      exitSpeed = 0,
      coil = 0,
      spin = 0,
    } = slot.params;
    fastest = Math.max(fastest, speed, slide, drift, dodgeSpeed, exitSpeed);
    circling = Math.max(circling, (coil * Math.abs(spin) * Math.PI) / 180);
  }
  return (fastest + circling) / 60 + carried;
}

const lastSpeeds = new WeakMap();

/** One with inertia may still be shedding the speed of an earlier state. */
function isTooFast(enemy) {
  const speed = Math.hypot(enemy.vx, enemy.vy);
  const isSlowing = enemy.habits.some(({ params }) => params.acceleration) && speed < lastSpeeds.get(enemy);
  lastSpeeds.set(enemy, speed);
  // Some behaviours have their speed on each axis, and so are faster on the diagonal.
  return !isSlowing && speed > Math.SQRT2 * speedLimit(enemy) + 1e-6;
}

/** The rules that a world breaks, if any. */
function faultIn({ enemies, bullets, tick }) {
  if (enemies.length > ENEMY_CAP || bullets.length > BULLET_CAP) return "over a cap";
  if (tick % 30 === 0 && !isSound([enemies, bullets.slice(-20)])) return "not finite";
  for (const enemy of enemies) {
    if (KINDS[enemy.kind].role !== "part" && isTooFast(enemy))
      return `${enemy.kind} is too fast in ${enemy.state}`;
  }
  return undefined;
}

const fliers = Object.values(KINDS).filter(({ role }) => role !== "part");

test.each(fliers)(
  "$name has no NaN, keeps its speed limits, the caps and the ceasefire, and dies or leaves",
  (kind) => {
    const behaves = (squadron, path, options) => {
      const faults = new Set();
      const player = (seconds, world) => {
        faults.add(faultIn(world));
        return scriptOf(path)(seconds, world);
      };
      const flight = fly(wave("any", [squadron]), { ...options, player, seconds: kind.stay + 60 });
      expect([...faults]).toEqual([undefined]);
      expect(flight.enemies.filter(({ fate }) => fate === "flying").map((track) => track.kind)).toEqual([]);
      const isForbidden = (shot) =>
        shot.x < 0 ||
        shot.x > 240 ||
        shot.y < 0 ||
        shot.y >= 320 ||
        // A boss answers a plane that is close, which the tests of `repel` cover.
        (!isBoss(kind) && between(shot, flight.player[Math.round(shot.seconds * 60)]) < 56);
      expect(flight.shots.filter(isForbidden)).toEqual([]);
    };
    const options = fc.record({ seed: fc.nat(), threat: share, fire: fc.boolean(), ghost: fc.boolean() });
    fc.assert(fc.property(squadronsOf(kind), players, options, behaves), {
      seed: 1,
      // Each flight is long, so shrinking a failure would take minutes.
      endOnFailure: true,
      numRuns: kind.mounts.length > 0 ? 2 : 8,
    });
  },
);

describe("caps", () => {
  /** The most that `count` ever gave during a flight. */
  function peak(count, subject, path, options) {
    let most = 0;
    const player = (seconds, world) => {
      most = Math.max(most, count(world));
      return scriptOf(path)(seconds, world);
    };
    fly(subject, { player, seconds: 12, ...options });
    return most;
  }
  const parked = [[{ x: 20, y: 380 }], 1, false];

  test("a summoner never has more in the air than its cap", () => {
    const keepsCap = (cap, stay, path, seed) => {
      const carrier = place(doing(guns.summon("escort", { cap, interval: 0.5, stock: 40 })));
      const escorts = ({ enemies }) => enemies.filter(({ kind }) => kind === "escort").length;
      expect(peak(escorts, carrier, path, { seed, kinds: [dummy("escort", { stay })] })).toBeLessThanOrEqual(
        cap,
      );
    };
    fc.assert(fc.property(whole(1, 8), whole(0, 9), players, fc.nat(), keepsCap), { seed: 1, numRuns: 30 });
  });

  test("a wave of summoners fills the field to the cap on enemies, and no further", () => {
    const fleet = wave("fleet", [
      at(0, line({ enemy: "carrier", count: 40, tune: { cap: 8, interval: 0.5 } })),
    ]);
    expect(peak(({ enemies }) => enemies.length, fleet, parked, { ghost: true, seconds: 5 })).toBe(ENEMY_CAP);
  });

  test("the fiercest gun fills the field to the cap on bullets, and no further", () => {
    const storm = place(doing(guns.ring({ bullets: 40, beats: 40, beatDelay: 0.05, bulletSpeed: 40 })));
    expect(peak(({ bullets }) => bullets.length, storm, parked, { seconds: 4 })).toBe(BULLET_CAP);
  });
});

describe("every declared state is reachable, with the game's own parameters", () => {
  const lingering = (x, y) => ({ player: { x, y } });
  const lunging = (seconds) => ({ x: seconds % 9 < 4 ? 120 : 225, y: seconds % 9 < 4 ? 235 : 386 });
  const PLAYS = [
    { pilot: "regular" },
    { player: lunging },
    { player: weaving },
    { player: weaving, fire: true },
    lingering(120, 220),
    { ...lingering(120, 330), fire: true },
    { pilot: ({ enemies }) => ({ ...STILL, bomb: enemies.some(({ tell }) => tell === "charge") }) },
  ];

  /** Some of the rival's states need a habit that it is sure of. */
  const FILES = [{}, ...KNOWING_FILES];

  // `leave` is the rules' state, not the kind's: small planes are off the screen long before it.
  test.each(Object.values(KINDS))("$name", ({ name, mind }) => {
    const unseen = new Set(Object.keys(mind.states).filter((state) => state !== LEAVE));
    const scene = showcase(name);
    for (const seed of seeds(100)) {
      if (unseen.size === 0) break;
      // Placing it, or its leader, nearly dead saves wearing it down.
      const subject = seed % 5 === 2 ? place(scene.squadrons[0].enemy, { hp: 1 }) : scene;
      const options = {
        ...PLAYS[seed % PLAYS.length],
        seed,
        threat: (seed % 9) / 8,
        rival: FILES[seed % FILES.length],
        // One of her states answers a hit.
        ghost: name !== "rival",
        seconds: 15,
      };
      for (const { kind, states } of fly(subject, options).enemies) {
        if (kind === name) for (const state of states) unseen.delete(state);
      }
    }
    expect([...unseen]).toEqual([]);
  });
});
