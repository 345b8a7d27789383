import { expect, test } from "vitest";
import { createPilot } from "../../src/pilots/index.ts";
import { afterBounce, upwind } from "../../src/pilots/twists.ts";
import { createWorld, dailyOptions, HEIGHT, marksOf, ticks, WIDTH } from "../../src/sim/internal.ts";
import { ahead, emptySky, FIRE, ofType, play } from "../sim/play.ts";

const twisted = (twist, date = "2027-03-01") =>
  createWorld({ ...dailyOptions(date), twist, threat: 0.15, debug: { immortal: true } });

/** The share of half a minute for which something holds of the regular pilot. */
function shareOfTime(twist, holds) {
  let count = 0;
  play(twisted(twist), createPilot("regular", 1), (world) => {
    if (holds(world, marksOf(world)[0])) count++;
    return world.tick === ticks(30);
  });
  return count / ticks(30);
}

test.each([
  ["keeps inside the ring", "ring", 0.75, (_, { live }) => live],
  ["keeps off the storms", "narrows", 0.95, ({ player: { x } }, { left, right }) => x > left && x < right],
  ["keeps off the bottom in Check Six", "tailgun", 0.8, ({ player }) => player.y < HEIGHT - 100],
])("a pilot %s", (_, twist, least, holds) => {
  expect(shareOfTime(twist, holds)).toBeGreaterThan(least);
});

test("a pilot rests its thumb as a sniper for longer than one who does not know the twist", () => {
  function ticksAtRest(seenAs) {
    let count = 0;
    for (const day of ["01", "02", "03", "04"]) {
      const pilot = createPilot("regular", 1);
      play(
        twisted("sniper", `2027-03-${day}`),
        (world) => {
          world.twist = seenAs;
          const input = pilot(world);
          world.twist = "sniper";
          return input;
        },
        (world) => {
          if (marksOf(world)[0].live) count++;
          return world.tick === ticks(30);
        },
      );
    }
    return count;
  }
  expect(ticksAtRest("sniper")).toBeGreaterThan(1.3 * ticksAtRest(null));
});

test("a pilot brings a target into its lamp's light", () => {
  const world = emptySky({ twist: "blackout", debug: { immortal: true } });
  const bomber = Object.assign(ahead(world, "bomber"), { hp: 1000, maxHp: 1000 });
  const pilot = createPilot("regular", 1);
  play(world, pilot, ({ tick }) => Object.assign(bomber, { x: 120, y: 60 }) && tick === ticks(4));
  expect(bomber.hp).toBeLessThan(1000);
});

test("a bombardier spends its bombs as they come", () => {
  const events = play(twisted("bombardier"), createPilot("regular", 1), ticks(30));
  expect(ofType(events, "bomb").length).toBeGreaterThanOrEqual(4);
});

test("a pilot aims upwind by about as much as a shot drifts", () => {
  const world = emptySky({ twist: "crosswind" });
  play(world, { ...FIRE, fire: false }, ticks(2));
  play(world, FIRE, ({ shots }) => shots.length > 0);
  const [shot, from] = [world.shots[0], { ...world.shots[0] }];
  play(world, FIRE, () => shot.y < from.y - 160);
  const aim = upwind(shot, from, { wind: marksOf(world)[0].speed / ticks(1) });
  expect(Math.abs(aim.x - from.x)).toBeLessThan((shot.x - from.x) / 2);
});

test("a pilot expects a bullet to come back off the side", () => {
  const bullet = { x: WIDTH - 10, y: 280, vx: 1, vy: 1, radius: 4 };
  expect(afterBounce(bullet, { x: 200, y: 330 })).toMatchObject({ x: WIDTH + 10, vx: -1 });
  expect(afterBounce(bullet, { x: 200, y: 285 })).toBe(bullet);
});
