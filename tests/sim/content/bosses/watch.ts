/** Watches one attack from a plane that holds still and cannot be hit, and keeps the path of every bullet. */
import { createWorld, step } from "softkey-squadron";
import { STILL } from "../../play.ts";

/** `without` is the kind of part whose left-hand one is lost before the attack begins. `stripped` loses all. */
export function watch(
  boss,
  attack,
  { seconds = 10, threat = 0.45, player = { x: 120, y: 320 }, without, stripped = false } = {},
) {
  const world = createWorld({ seed: 1, level: "normal", threat, boss, attack, debug: { immortal: true } });
  Object.assign(world.player, player);
  while (world.bossId === null) step(world, STILL);
  const hull = world.enemies.find(({ id }) => id === world.bossId);
  world.enemies = world.enemies.filter(({ kind, x }) => kind !== without || x > hull.x);
  if (stripped) world.enemies = [hull];

  const beams = [];
  const paths = new Map();
  const hullPath = [];
  for (let tick = 0; tick < seconds * 60; tick++) {
    step(world, STILL);
    beams.push(world.beams.map((beam) => ({ ...beam })));
    hullPath.push({ x: hull.x, y: hull.y });
    for (const bullet of world.bullets.filter(({ by }) => by === boss)) {
      const { x, y, vx, vy, shape } = bullet;
      if (!paths.has(bullet)) paths.set(bullet, []);
      paths.get(bullet).push({ tick, x, y, vx, vy, shape });
    }
  }
  return {
    player,
    /** Where the boss was on each tick. */
    hull: hullPath,
    /** The beams on each tick. */
    beams,
    /** The path of each bullet of a shape, in the order that they were fired. */
    paths: (shape) => [...paths.values()].filter(([first]) => first.shape === shape),
  };
}

/** Paths grouped by the tick on which they began. */
export const volleys = (paths) =>
  [...new Set(paths.map(([{ tick }]) => tick))].map((tick) => paths.filter(([first]) => first.tick === tick));

/** Where a path was on a tick, if it was in the air. */
export const on = (path, tick) => path[tick - path[0].tick];

/** Where a path first came down to a height. */
export const reaching = (path, height) => path.find(({ y, vy }) => y >= height && vy > 0);

/** The gaps between numbers, once they are in order. */
export const gaps = (numbers) =>
  numbers
    .toSorted((a, b) => a - b)
    .flatMap((each, index, sorted) => (index ? [each - sorted[index - 1]] : []));

/** The beams on each tick of the first time that any fire. */
export function firstBurn(beams) {
  const from = beams.slice(beams.findIndex(([beam]) => beam?.firing));
  return from.slice(
    0,
    from.findIndex(([beam]) => !beam?.firing),
  );
}

/** The x at which a beam crosses a height. */
export const crossing = ({ x, y, toX, toY }, height) => x + ((toX - x) * (height - y)) / (toY - y);

/** The degrees clockwise from one bullet's course to another's, the short way round. */
export const turnBetween = (a, b) =>
  (Math.atan2(a.vx * b.vy - a.vy * b.vx, a.vx * b.vx + a.vy * b.vy) * 180) / Math.PI;

export const spread = (numbers) => Math.max(...numbers) - Math.min(...numbers);
export const speed = ({ vx, vy }) => 60 * Math.hypot(vx, vy);
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
