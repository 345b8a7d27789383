import { expect, test } from "vitest";
import { LIMITS } from "../../../src/sim/patterns/limits.ts";
import { after, file, patterns, readBulletML, tracePattern } from "./helpers.ts";

const { fire, pattern, repeat, ring, set, wait } = patterns;
const SHOT = "<fire><bullet/></fire>";
const AGAIN = '<actionRef label="top"/>';

test("a script that loops without waiting is stopped", () => {
  const spinning = repeat(Infinity, [repeat(Infinity, [set("n", 1)])]);
  expect(after(60, pattern([fire(), spinning, fire()]))).toHaveLength(1);
  expect(after(60, readBulletML(file(AGAIN + SHOT)))).toHaveLength(0);
  expect(after(60, readBulletML(file(AGAIN)))).toHaveLength(0);
});

test("however many bullets spin at once, a tick's work is bounded", () => {
  let reads = 0;
  const options = {
    ticks: 3,
    player: {
      y: 300,
      get x() {
        return ++reads;
      },
    },
  };
  const trace = tracePattern(
    pattern([ring(1000, { does: [repeat(Infinity, [set("n", "$playerX")])] })]),
    options,
  );
  expect(trace.map(({ length }) => length)).toEqual([1000, 0, 0]);
  expect(reads).toBeGreaterThan(LIMITS.scriptSteps);
  expect(reads).toBeLessThan(LIMITS.tickSteps);
});

test("recursion that piles up is stopped, but an action may end by calling itself", () => {
  const idsAfter = (top) => after(200, readBulletML(file(top))).at(-1).id + 1;
  expect(idsAfter(`${SHOT}<wait>1</wait>${AGAIN}<wait>1</wait>`)).toBe(LIMITS.nesting + 1);
  expect(idsAfter(`${SHOT}<wait>1</wait>${AGAIN}`)).toBe(200);
});

test("bullets that split without end are capped, and then die out", () => {
  const split = '<fire><speed>0</speed><bulletRef label="cell"/></fire>';
  const cell = `<bullet label="cell"><action><repeat><times>9999</times><action><wait>20</wait>${split}</action></repeat></action></bullet>`;
  const counts = [400, LIMITS.lifetime + 20].map(
    (ticks) => after(ticks, readBulletML(file(split, cell))).length,
  );
  expect(counts).toEqual([2000, 0]);
});

test("a bullet that never moves does not hang in the sky for ever", () => {
  const trace = tracePattern(pattern([fire({ speed: 0 }), wait(1)]), { ticks: LIMITS.lifetime + 2 });
  expect(trace.slice(-2).map(({ length }) => length)).toEqual([1, 0]);
});
