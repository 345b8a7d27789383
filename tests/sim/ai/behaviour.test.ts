import {
  behaviour,
  condition,
  fly,
  flyTo,
  gun,
  guns,
  moves,
  on,
  place,
  when,
} from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { doing, dummy, withMind } from "./helpers.ts";

const acting = (update) => behaviour({ name: "act", update })();

test("a behaviour that returns true does not silence the guns after it", () => {
  const hover = acting((self) => flyTo(self, self, 60));
  expect(fly(place(doing(hover, guns.single())), { seconds: 3 }).shots).not.toEqual([]);
});

test("a move is refused as a condition, and a condition as a move", () => {
  expect(() => on(moves.tracker(), "b")).toThrow(
    /^on: expected a condition like when.arrived\(\), but got .*tracker/,
  );
  expect(() => doing(when.arrived())).toThrow(/does: expected a list of behaviours/);
});

test("a condition keeps a memory", () => {
  const third = condition({
    name: "third",
    enter: () => ({ asked: 0 }),
    update: (_s, _w, _p, memory) => ++memory.asked === 3,
  });
  const { path } = fly(place(withMind({ states: { a: { exits: [on(third(), "b")] }, b: {} } })), {
    seconds: 3 / 60,
  }).enemy();
  expect(path.map(({ state }) => state).join("")).toBe("aaab");
});

test.each([
  [acting((self) => flyTo(self, { x: 9 }, 60)), "subject.act.act: set vx to NaN; expected a finite number"],
  [acting((self) => Object.assign(self, { aim: undefined })), "subject.act.act: set aim to undefined"],
  [gun({ name: "dud", velocities: () => [{ x: 0 }] })(), "subject.act.dud: set a bullet's vy to NaN"],
])("a behaviour that yields NaN is named: $1", (faulty, message) => {
  expect(() => fly(place(doing(moves.sway(), faulty, moves.avoid())), { seconds: 3 })).toThrow(message);
});

test("an enemy is not blamed for a NaN that another gave it", () => {
  const quack = acting((_self, { enemies }) => Object.assign(enemies[1], { hp: Number.NaN }));
  expect(() => fly([place(doing(quack)), place("gnat")])).toThrow(/^gnat: another enemy's behaviour/);
});

test("those that flee run to whatever heals, not to a state of some name", () => {
  const driftTowards = (states) => {
    const other = place(withMind({ states }, { name: "other" }), { x: 20, y: 56 });
    return fly([place(doing(moves.flee()), { x: 150 }), other], { seconds: 0.5 }).enemy().drift;
  };
  expect(driftTowards({ mend: { does: [moves.heal()] } })).toBeLessThan(0);
  expect(driftTowards({ tend: {} })).toBeGreaterThan(0);
});

test("the landscape leaves room for a ground unit that walks, whatever its states are called", () => {
  const radius = (states) => {
    const kinds = [withMind({ states }, { layer: "land" })];
    return fly({ name: "w", squadrons: [{ at: 0, enemy: "subject" }] }, { kinds, seconds: 0.1 }).world
      .sites[0].radius;
  };
  expect(radius({ stroll: { does: [moves.walk()] } }) - radius({ walk: {} })).toBe(18);
});

test("an enemy is engaged in the states that say so", () => {
  const states = {
    watch: { exits: [on(when.after({ seconds: 0.5 }), "pounce")] },
    pounce: { engaged: true },
  };
  const engaged = (seconds) => fly(place(withMind({ states })), { seconds }).world.enemies[0].engaged;
  expect([0.2, 1].map(engaged)).toEqual([false, true]);
});

test("two placed kinds with one name stay distinct, and are reported under that name", () => {
  const placed = [20, 200].map((speed) => place(doing(moves.tracker({ speed })), { x: speed }));
  const { enemies } = fly(placed, { seconds: 1, ghost: true });
  expect(enemies.map(({ kind, topSpeed }) => `${kind} ${Math.round(topSpeed)}`)).toEqual([
    "subject 20",
    "subject 200",
  ]);
});

test("a kind does not leak into later flights", () => {
  fly(place(dummy("leaky")), { seconds: 0.1 });
  expect(() => fly(place("leaky"))).toThrow(/but got "leaky"$/);
});
