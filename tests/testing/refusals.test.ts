import { at, behaviour, enemy, fly, pilot, place, single, wave } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { createAutopilot } from "../../src/app/debug.ts";

const kindWith = (definition) =>
  enemy({
    ...{ name: "k", hp: 10, size: [16, 16] },
    mind: { states: { a: { does: [behaviour({ name: "notes", update() {}, ...definition })()] } } },
  });
const loop = {};
loop.next = loop;

test.each([
  [{ seen: new Map() }, "memory.seen is a Map"],
  [{ log: [{ at: new Date(0) }] }, "memory.log.0.at is a Date"],
  [{ think() {} }, "memory.think is a function"],
  [loop, "memory holds itself"],
])("a memory that is not plain data is refused, even in the oracle's future: %#", (memory, fault) => {
  const kinds = [kindWith({ enter: () => memory })];
  const late = wave("late", [at(1, single({ enemy: "k" }))]);
  expect(() => fly(late, { kinds, pilot: "oracle", seconds: 0.1 })).toThrow(
    `k.a.notes: ${fault}; expected plain`,
  );
});

test("so is one that gains a Set later", () => {
  const kind = kindWith({
    update: (_self, _world, _params, memory) => Object.assign(memory, { ids: new Set() }),
  });
  expect(() => fly(place(kind), { seconds: 1 })).toThrow("k.a.notes: memory.ids is a Set");
});

test.each([
  [() => ({ x: 2, y: 0 }), /^options.pilot: expected it to give \{ dx, dy, fire, bomb \}, but got \{"x":2/],
  [async () => ({ dx: 2, dy: 0 }), /^options.pilot: it cannot be async/],
  [() => undefined, /but got undefined/],
])("a pilot that gives no input is refused: %#", (steer, message) => {
  expect(() => fly("red-flag", { pilot: steer })).toThrow(message);
});

test("a pilot's name must suit a command line and a spreadsheet", () => {
  expect(() => pilot({ name: "=a,b", create() {} })).toThrow(/^pilot.name: expected a name of/);
});

test("the page waits for a module's pilots, and then lets one fly", () => {
  const debug = { pilot: "lefty", pilots: undefined };
  const autopilot = createAutopilot(debug, 5);
  expect(autopilot({})).toBeUndefined();
  debug.pilots = [pilot({ name: "lefty", create: (seed) => () => ({ dx: -seed, dy: 0 }) })];
  expect(autopilot({})).toEqual({ dx: -5, dy: 0 });
});
