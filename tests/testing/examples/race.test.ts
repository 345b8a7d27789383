import { createWorld, nemesisOf, step } from "softkey-squadron";
import { expect, test } from "vitest";

test("a plane that flies into a card takes it", () => {
  const world = createWorld({ mode: "arms-race", seed: 1, level: "easy", stage: 2 });
  while (world.player.upgrades.length === 0) {
    const { x, y } = world.offers[1] ?? world.player;
    step(world, { dx: x - world.player.x, dy: y - world.player.y, fire: true, bomb: false });
  }
  expect(world.offers).toEqual([]);
  expect(nemesisOf(world).waves?.[0]?.squadrons).toHaveLength(1);
});
