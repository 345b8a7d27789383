import { fly, guns, moves, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { inPhases } from "../../../../src/sim/ai/behaviour.ts";
import { on } from "../../../../src/sim/ai/mind.ts";
import { senses } from "../../../../src/sim/ai/senses.ts";
import { needsEngines, needsRadar, phases, reachedPhase } from "../../../../src/sim/ai/traits/boss.ts";
import { withMind } from "../helpers.ts";

const boss = (mind, mounts = []) => withMind(mind, { role: "midboss", hp: 90, size: [60, 20], mounts });

test("a boss moves on a phase for each share of its health, and its states and guns follow", () => {
  const often = { meanDelay: 0.2, deviation: 0 };
  const habits = [
    phases({ phases: 3 }),
    inPhases([1], guns.single(often)),
    inPhases([2, 3], guns.fan(often)),
  ];
  const kind = boss({ habits, states: { calm: { exits: [on(reachedPhase(3), "angry")] }, angry: {} } });
  const after = (hp) => {
    const { world, shots } = fly(place(kind, { hp }), { seconds: 1 });
    return [world.enemies[0].phase, world.enemies[0].state, shots.at(-1).gun].join(" ");
  };
  expect([61, 60, 31, 29].map(after)).toEqual(["1 calm single", "2 calm fan", "2 calm fan", "3 angry fan"]);
});

test("a new phase clears the screen of bullets", () => {
  const kind = boss({
    habits: [phases({ phases: 2 }), guns.ring({ meanDelay: 0.3 })],
    states: { fight: {} },
  });
  const options = { fire: true, ghost: true };
  const { seconds } = fly(place(kind), options).events.find(({ type }) => type === "phase");
  const bullets = (time) => fly(place(kind), { ...options, seconds: time }).world.bullets.length;
  expect(bullets(seconds - 1 / 60)).toBeGreaterThan(24);
  expect(bullets(seconds)).toBeLessThanOrEqual(12);
});

test("parts stay on their mounts", () => {
  const kind = boss({ states: { swing: { does: [moves.sway({ depth: 120 })] } } }, [
    { kind: "engine", x: 20, y: 5 },
  ]);
  const [hull, engine] = fly(place(kind), { seconds: 2 }).enemies.map((track) => track.at(2));
  expect(engine).toMatchObject({ x: expect.closeTo(hull.x + 20), y: expect.closeTo(hull.y + 5) });
});

/** Flies a boss with one part, under which the player sits and fires until it is shot off, or does not fire. */
function withPart(kind, mind, shootItOff) {
  const hasPart = ({ enemies }) => enemies.length > 1;
  const placed = place(boss(mind, [{ kind, x: 0, y: 20 }]), { hp: 9999 });
  const player = (seconds) => ({ x: seconds < 15 ? 120 : 10, y: 330 });
  return fly(placed, { player, fire: (_, world) => shootItOff && hasPart(world), seconds: 16 });
}

test("a boss that has lost its engines is slower", () => {
  const mind = {
    habits: [needsEngines("engine", { limp: 0.5 })],
    states: { fly: { does: [moves.keepDepth({ depth: 80, drift: 40 })] } },
  };
  const speed = (shot) => withPart("engine", mind, shot).enemy().at(16).speed;
  expect([false, true].map(speed)).toEqual([expect.closeTo(40), expect.closeTo(20)]);
});

test("a boss that has lost its radar sees less far", () => {
  const mind = {
    habits: [senses({ sight: 200, aggression: 0.5 }), needsRadar("radar", { blinded: 0.5 })],
    states: { wait: {} },
  };
  const sight = (shot) => withPart("radar", mind, shot).world.enemies[0].boards.senses.sight;
  expect([false, true].map(sight)).toEqual([200, 100]);
});

test("parts share their boss's phase", () => {
  const kind = boss({ habits: [phases({ phases: 2 })], states: { fight: {} } }, [
    { kind: "engine", x: 20, y: 5 },
  ]);
  expect(fly(place(kind, { hp: 10 }), { seconds: 0.1 }).world.enemies.map(({ phase }) => phase)).toEqual([
    2, 2,
  ]);
});
