/** What things leave behind them as they fly: smoke from the damaged, and from missiles. */
import { kindOf } from "../../sim/enemies/registry.ts";
import type { Point, World } from "../../sim/world.ts";
import { spriteOf } from "../atlas.ts";
import { still } from "../frames.ts";
import { type Effects, justNow } from "./effects.ts";
import { near, puff, spark } from "./explosions.ts";

/** Below this share of its health, a craft smokes. */
const SMOKING = 0.5;
const PUFF_TICKS = 7;
const VAPOUR = [still(spriteOf("pixel"))];

export function leaveTrails(effects: Effects, { enemies, shots, player, status }: World): void {
  if (status !== "playing") return;
  const born = justNow(effects);
  for (const enemy of enemies) {
    if (enemy.kind === "missile" && (born + enemy.id) % 2 === 0) vapour(effects, enemy, 22);
    if (enemy.hp >= enemy.maxHp * SMOKING || (born + enemy.id) % PUFF_TICKS !== 0) continue;
    const { halfWidth, halfHeight, role } = kindOf(enemy.kind);
    if (role === "fodder" || role === "obstacle") continue;
    puff(effects, near(enemy, halfWidth * 0.6, halfHeight * 0.5), born, effects.blasts);
  }
  for (const shot of shots)
    if (shot.style === "homing" && (born + shot.id) % 2 === 0) vapour(effects, shot, 10);
  if (player.hp === 1 && player.down === 0 && born % PUFF_TICKS === 0) {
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
    shrink: 0.3,
    opacity: 0.5,
    fade: 1,
  });
}
