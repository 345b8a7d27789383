/**
 * A pilot that shares no code with src/pilots, and that the game was not tuned on. It reads only a world's public
 * fields. It keeps to one height, thinks of the field as columns, and slides to the nearest quiet one. It never bombs.
 */
import type { Input, World } from "softkey-squadron";

const COLUMNS = Array.from({ length: 23 }, (_, index) => 10 + 10 * index);
const ROW = 340;
const SPEED = 2.5;
/** It minds what will cross its row within this many ticks, and within this many px of a column. */
const SOON = 45;
const BERTH = 13;

/** Where, and in how many ticks, something will be on its row. */
interface Crossing {
  x: number;
  after: number;
  berth: number;
}

function crossingsIn({ bullets, beams, enemies }: World): Crossing[] {
  const falling = bullets.map(({ x, y, vx, vy }) => {
    const after = Math.abs(ROW - y) < BERTH ? 0 : (ROW - y) / vy;
    return { x: x + vx * after, after, berth: BERTH };
  });
  const lines = beams.map(({ x, y, toX, toY, width }) => ({
    x: x + ((toX - x) * (ROW - y)) / (toY - y),
    after: 0,
    berth: BERTH + width,
  }));
  const bodies = enemies
    .filter(({ y }) => y > ROW - 80 && y < ROW + 20)
    .map(({ x }) => ({ x, after: SOON / 3, berth: 2 * BERTH }));
  return [...falling, ...lines, ...bodies].filter(({ after }) => after >= 0 && after < SOON);
}

function columnFor(world: World, late: number): number {
  const { player, enemies } = world;
  const crossings = crossingsIn(world);
  const away = ({ x }: { x: number }): number => Math.abs(x - player.x);
  const [prey] = enemies.filter(({ y }) => y > 0 && y < ROW - 80).sort((a, b) => away(a) - away(b));
  const costs = COLUMNS.map((column) => {
    let cost = Math.abs(column - (prey?.x ?? 120)) + away({ x: column }) / 2;
    for (const { x, after, berth } of crossings) {
      const reach = SPEED * Math.max(0, after - late);
      const planeThen = player.x + Math.max(-reach, Math.min(reach, column - player.x));
      cost += 60 * Math.max(0, berth - Math.min(Math.abs(x - column), Math.abs(x - planeThen)));
    }
    return cost;
  });
  return COLUMNS[costs.indexOf(Math.min(...costs))] as number;
}

/** It looks once in `glance` ticks, and acts on each look when it takes the next. */
export function outsider(glance: number): (world: World) => Input {
  let [column, next] = [120, 120];
  return (world) => {
    if (world.tick % glance === 0) [column, next] = [next, columnFor(world, glance)];
    const dx = Math.max(-SPEED, Math.min(SPEED, column - world.player.x));
    return { dx, dy: Math.sign(ROW - world.player.y), fire: true, bomb: false };
  };
}
