import { expect, test } from "vitest";
import { BANK_ROWS, CLOUD_WIDTH, CLOUDS } from "../../../src/view/terrain/clouds.ts";

const thickness = CLOUDS.bank.map((pixel) => pixel >>> 24);

/** The most rows in one column at which cloud of this thickness ends or begins. */
function straightestEdge(least) {
  const edges = new Array(CLOUD_WIDTH).fill(0);
  for (let y = 0; y < BANK_ROWS; y++) {
    for (let x = 1; x < CLOUD_WIDTH; x++) {
      const at = y * CLOUD_WIDTH + x;
      if (thickness[at] >= least !== thickness[at - 1] >= least) edges[x]++;
    }
  }
  return Math.max(...edges);
}

test("the bank has no hole", () => {
  expect(thickness.includes(0)).toBe(false);
});

test("the bank never parts along a straight line", () => {
  const edges = Array.from({ length: 255 }, (_, index) => straightestEdge(index + 1));
  expect(Math.max(...edges)).toBeLessThan(BANK_ROWS / 5);
});
