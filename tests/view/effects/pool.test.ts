import { expect, test } from "vitest";
import { createPool } from "../../../src/view/effects/pool.ts";

function setUp(size) {
  const pool = createPool(size, { born: 0, life: 0, name: "blank" }, ({ drawn }, { name }) =>
    drawn.push(name),
  );
  const drawnAt = (time) => {
    const drawn = [];
    pool.draw({ time, drawn });
    return drawn;
  };
  return { pool, drawnAt };
}

test("a thing shows only from its birth to the end of its life", () => {
  const { pool, drawnAt } = setUp(4);
  pool.add({ born: 10, life: 5, name: "spark" });
  expect([9.9, 10, 14.9, 15].map((time) => drawnAt(time).length)).toEqual([0, 1, 1, 0]);
});

test("a full pool drops its oldest, keeps nothing of it, and still draws the newest on top", () => {
  const { pool, drawnAt } = setUp(3);
  for (const name of ["a", "b", "c", "d"]) pool.add({ born: 0, life: 5, name });
  pool.add({ born: 0, life: 5 });
  expect(drawnAt(1)).toEqual(["c", "d", "blank"]);
});

test("passing over what is spent loses neither a longer life behind it nor one that time slips back into", () => {
  const { pool, drawnAt } = setUp(4);
  for (const life of [2, 20, 2]) pool.add({ born: 0, life, name: life });
  expect([2.5, 1.9, 10, 11].map(drawnAt)).toEqual([[20], [2, 20, 2], [20], [20]]);
});
