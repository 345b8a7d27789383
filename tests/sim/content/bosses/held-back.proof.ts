/** Each attack that is held back does what its title promises. */
import { expect, test } from "vitest";
import { between } from "../../ai/helpers.ts";
import { firstWith, framesOf, leanOf, lifeOf, shaped, speedOf } from "../frames.ts";

const player = { x: 80, y: 330 };
const framesAt = (boss, attack, options) => framesOf({ boss, attack }, { player, seconds: 12, ...options });
const nearest = (life) => Math.min(...life.map((bullet) => between(bullet, player)));
const firstLife = (frames, shape) => lifeOf(frames, shaped(firstWith(frames, shape), shape)[0]);

test("Sonic Boom holds still for a warning, then dives straight down the player's lane", () => {
  const frames = framesAt("albatross", 4);
  const dives = frames.findIndex(({ enemy }) => enemy.state === "dive");
  const course = frames.slice(dives - 50, dives + 70).map(({ enemy }) => enemy);
  for (const { x } of course) expect(Math.abs(x - player.x)).toBeLessThan(3);
  expect(course[49].y).toBe(course[0].y);
  expect(Math.max(...course.map(({ y }) => y))).toBeGreaterThan(260);
});

test("Hall of Mirrors banks a star off the edge and through the player", () => {
  const life = firstLife(framesAt("mirage", 4), "star");
  expect(Math.min(...life.map(({ x }) => x))).toBeLessThan(8);
  expect(nearest(life)).toBeLessThan(4);
});

test("Keen Ears' feathers are more than twice as fast at a plane that moves", () => {
  const speedAt = (script) => speedOf(firstLife(framesAt("nightowl", 4, { player: script }), "comet")[60]);
  const circling = (seconds) => ({
    x: 120 + 50 * Math.cos(3 * seconds),
    y: 330 + 50 * Math.sin(3 * seconds),
  });
  expect(speedAt(circling)).toBeGreaterThan(2 * speedAt(player));
});

test("Undertow's wave stops at the foot of the screen, and comes back past the player", () => {
  const frames = framesAt("leviathan", 4, { seconds: 16 });
  const crest = shaped(firstWith(frames, "star"), "star").find(({ x }) => Math.abs(x - player.x) < 6);
  const heights = lifeOf(frames, crest).map(({ y }) => y);
  expect(Math.max(...heights)).toBeGreaterThan(380);
  expect(Math.max(...heights)).toBeLessThan(400);
  expect(heights.at(-1)).toBeLessThan(200);
});

test("Checkmate's pieces give check along a file, a rank and the diagonals, after they have stood still", () => {
  const frames = framesAt("overlord", 7);
  const checks = new Map(
    frames
      .flatMap((frame) => shaped(frame, "comet").filter((each) => between(each, player) < 3))
      .map((each) => [each.id, each]),
  );
  expect(new Set([...checks.values()].map(({ vx, vy }) => Math.abs(Math.round(leanOf(vx, vy)))))).toEqual(
    new Set([0, 45, 90]),
  );
  for (const comet of checks.values())
    expect(lifeOf(frames, comet).filter((each) => speedOf(each) < 1).length).toBeGreaterThan(30);
});

test("Total Recall fires an attack of each fallen boss in turn", () => {
  const frames = framesAt("overlord", 8, { seconds: 26 });
  const signs = { albatross: "small", mirage: "orb", nightowl: "star", leviathan: "crescent" };
  for (const [state, shape] of Object.entries(signs)) {
    const first = frames.find((frame) =>
      frame.bullets.some((each) => each.shape === shape && each.vx !== 0 && frame.enemy.state === state),
    );
    expect(first, state).toBeDefined();
  }
});

test("Collapse's sparks gather at the edges, never near the player, and end in the core", () => {
  const frames = framesAt("overlord", 9, { seconds: 16 });
  const { enemy } = frames[300];
  const seen = new Set(frames[240].bullets.map(({ id }) => id));
  const lives = shaped(frames[300], "comet")
    .filter(({ id }) => !seen.has(id))
    .map((spark) => lifeOf(frames, spark));
  expect(lives.length).toBeGreaterThan(10);
  for (const life of lives) {
    const [{ x, y }] = life;
    expect(Math.min(x, 240 - x, y, 400 - y)).toBeLessThan(7);
    expect(between(life[0], player)).toBeGreaterThan(55);
    expect(between(life.at(-1), enemy)).toBeLessThan(20);
  }
});

test("Supernova spreads its seeds all round, and flashes a ray through the player", () => {
  const frames = framesAt("overlord", 10);
  const { enemy, bullets, beams } = frames.findLast((frame) => frame.beams[0]?.firing);
  expect(new Set(bullets.map(({ vx, vy }) => Math.floor(leanOf(vx, vy) / 45))).size).toBe(8);
  const { x, y, toX, toY } = beams[3];
  expect(leanOf(toX - x, toY - y)).toBeCloseTo(leanOf(player.x - enemy.x, player.y - enemy.y), 0);
});
