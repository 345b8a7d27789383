import { expect, test } from "vitest";
import { createDemo, createExhibit } from "../../src/app/demo.ts";
import { KINDS } from "../../src/sim/content/index.ts";
import { onField, ticks } from "../../src/sim/field.ts";

test.each(Object.keys(KINDS))("the field guide brings a %s on screen within ten seconds", (name) => {
  const exhibit = createExhibit(name);
  const isShown = () => exhibit.world.enemies.some((enemy) => enemy.kind === name && onField(enemy));
  for (let tick = 0; tick < ticks(10) && !isShown(); tick++) exhibit.advance();
  expect(isShown()).toBe(true);
});

test("the title's demo tours only the stages reached", () => {
  const demo = createDemo(1, 2);
  const stages = new Set();
  for (let tick = 0; tick < ticks(70); tick++) {
    demo.advance();
    stages.add(demo.world.stage);
  }
  expect([...stages]).toEqual([1, 2]);
});
