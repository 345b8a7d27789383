import { expect, test } from "vitest";
import { spriteOf } from "../../../src/view/atlas.ts";
import { SMALL } from "../../../src/view/text/index.ts";
import { alone, drawing, textOf, watch } from "../staging.ts";

const angleOf = (frame) => (spriteOf("way-out").frames.indexOf(frame) * Math.PI) / 8;

test("a boss's danger zone is drawn at its radius with arrows that point out, and tells a plane inside to leave", async () => {
  const world = alone("pelican");
  const [boss] = world.enemies;
  const { draw } = await watch(world);
  const hasDisc = (calls) =>
    calls.some(([x, y, inner, outer]) => x === boss.x && y === boss.y && inner === 0 && outer === 92);
  expect(hasDisc(draw().calls)).toBe(false);

  boss.dangerRadius = 92;
  Object.assign(world.player, { x: boss.x, y: boss.y + 93 });
  const { calls } = draw();
  expect(hasDisc(calls)).toBe(true);
  const arrows = drawing(calls, "way-out");
  expect(arrows).toHaveLength(16);
  for (const [frame, x, y] of arrows)
    expect(Math.cos(Math.atan2(y - boss.y, x - boss.x) - angleOf(frame))).toBeCloseTo(1);
  expect(textOf(calls, SMALL)).not.toContain("BACKOFF");

  world.player.y -= 2;
  expect(textOf(draw().calls, SMALL)).toContain("BACKOFF");
});
