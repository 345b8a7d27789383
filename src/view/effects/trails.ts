/** What things leave behind them as they fly: smoke from the damaged, and from missiles. */
import type { Frame } from "../../../sprites/sprite.ts";
import { kindIn, type Point, type World } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { wearOf } from "../boss.ts";
import { presentBody } from "../craft/enemy-art.ts";
import { still } from "../frames.ts";
import { type Effects, justNow } from "./effects.ts";
import { near, puff, spark } from "./explosions.ts";

/** With more wear than this, a craft smokes. */
const SMOKING = 0.5;
const PUFF_TICKS = 7;
/** A larger craft smokes more: one puff for each so many px of its half width. */
const PX_A_PUFF = 32;
const [WHITE_X, WHITE_Y] = still(spriteOf("pixel"));
const VAPOUR = [2, 3, 2, 1].map((size): Frame => [WHITE_X, WHITE_Y, size, size, size / 2, size / 2]);

export function leaveTrails(effects: Effects, world: World): void {
  const { enemies, shots, player, status } = world;
  if (status !== "playing") return;
  const born = justNow(effects);
  for (const enemy of enemies) {
    if (kindIn(world, enemy.kind).trail === "vapour") vapour(effects, enemy, 22);
    if ((born + enemy.id) % PUFF_TICKS !== 0 || wearOf(world, enemy) <= SMOKING) continue;
    const { role } = kindIn(world, enemy.kind);
    const { halfWidth, halfHeight } = presentBody(world, enemy);
    if (role === "fodder" || role === "obstacle") continue;
    for (let across = 0; across < halfWidth; across += PX_A_PUFF) {
      puff(effects, near(enemy, halfWidth * 0.7, halfHeight * 0.5), born, effects.blasts);
    }
  }
  for (const shot of shots) {
    if (shot.style === "homing" || shot.style === "rocket")
      vapour(effects, shot, shot.style === "homing" ? 7 : 10);
  }
  if (player.hp === 1 && player.respawnTicks === 0 && born % PUFF_TICKS === 0) {
    puff(effects, near({ x: player.x, y: player.y + 10 }, 4), born);
    if (Math.random() < 0.3) spark(effects, near(player, 8), born, 1);
  }
}

function vapour(effects: Effects, { x, y }: Point, life: number): void {
  effects.trails.add({
    born: effects.now,
    life,
    x,
    y,
    frames: VAPOUR,
    drift: 0.4,
    opacity: 0.5,
    fade: 1,
  });
}
