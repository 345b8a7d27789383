import { expect, test } from "vitest";
import { createShow } from "../../src/app/shows.ts";
import { MODULES, PLANE_RULES, PLANES } from "../../src/sim/internal.ts";

/** Flies a calm show to its end. Gives the types of its events, and the plane at each tick. */
function watch(plane, module) {
  const show = createShow(plane, module, true);
  const [seen, planes] = [new Set(), []];
  while (show.speed > 0) {
    show.advance();
    for (const { type } of show.world.events) seen.add(type);
    planes.push({ ...show.world.player });
  }
  return { seen: [...seen], planes };
}

test.each(PLANES)("%s shows its trick and its bomb, above the menu, and lives", (plane) => {
  const { seen, planes } = watch(plane);
  expect(seen).toEqual(expect.arrayContaining(["bomb", PLANE_RULES[plane].trick.charges ? "trick" : "kill"]));
  expect(seen).not.toContain("death");
  expect(Math.max(...planes.map(({ y }) => y))).toBeLessThan(170);
});

const AT_WORK = { armour: "hurt", failsafe: "bomb", capacitor: "shielded" };

test.each(MODULES)("%s is seen at work on every plane, which lives", (module) => {
  for (const plane of PLANES) {
    const { seen } = watch(plane, module);
    expect(seen, plane).toContain(AT_WORK[module] ?? "kill");
    expect(seen, plane).not.toContain("death");
  }
});

test.each(PLANES)("Salvage mends %s", (plane) => {
  const { planes } = watch(plane, "salvage");
  expect(planes.some(({ hp }) => hp > planes[0].hp)).toBe(true);
});

test("a show that is not calm starts again", () => {
  const show = createShow("kestrel", undefined, false);
  const first = show.world;
  for (let tick = 0; tick < 600; tick++) show.advance();
  expect([show.world === first, show.speed]).toEqual([false, 1]);
});
