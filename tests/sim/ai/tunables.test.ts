import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";

test.each([
  ["carrier", "drone.speed", "drone"],
  ["vulture", "silo.missile.speed", "missile"],
])("a %s hands %s down to what it brings", (parent, name, child) => {
  const { enemies } = fly(place(parent, { tune: { [name]: 33 } }), { seconds: 6 });
  expect(enemies.find(({ kind }) => kind === child).at(5.9).speed).toBeCloseTo(33);
});

test("a parameter of a kind that it does not bring is refused, with those that it does", () => {
  expect(() => fly(place("carrier", { tune: { "mine.speed": 33 } }))).toThrow(
    /no such parameter.*drone\.speed/,
  );
});
