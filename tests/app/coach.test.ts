import { expect, test } from "vitest";
import { createCoach } from "../../src/app/coach.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { ticks } from "../../src/sim/field.ts";
import { createWorld, step } from "../../src/sim/index.ts";

/** The lesson shown at each tick of a first minute. */
function firstMinute(pilot, seed = 1) {
  const world = createWorld({ seed, level: "normal" });
  const coach = createCoach();
  const shown = Array.from({ length: ticks(60) }, () => {
    step(world, pilot(world));
    return coach.watch(world);
  });
  return { coach, shown, lessons: shown.filter((lesson, at) => lesson && lesson !== shown[at - 1]) };
}

test.each([1, 2, 3])("a novice is taught steering first, then the rest once each (seed %i)", (seed) => {
  const { coach, lessons } = firstMinute(createPilot("novice", seed), seed);
  expect(lessons[0]).toBe("steer");
  expect(lessons).toEqual(expect.arrayContaining(["guns", "chasers", "hitbox", "bomb"]));
  expect(new Set(lessons).size).toBe(lessons.length);
  expect(coach.done).toBe(true);
});

test("the steering lesson waits for a player who has not moved, and leaves one who has", () => {
  const moving = () => ({ dx: 2, dy: 0, fire: true, bomb: false });
  expect(firstMinute(createPilot("idle", 1)).shown[ticks(8)]).toBe("steer");
  const { shown } = firstMinute(moving);
  expect(shown[ticks(1)]).toBe("steer");
  expect(shown[ticks(2)]).toBeUndefined();
});
