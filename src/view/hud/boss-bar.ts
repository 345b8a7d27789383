import type { Comp } from "kaboom";
import { type Enemy, isBoss, kindOf, type Point, ticks, type World } from "../../sim/internal.ts";
import { draws, spawner } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { GOLD, INK, RED, tint } from "../gl/paint.ts";
import { Z } from "../layers.ts";
import { SMALL, write, writeRight } from "./text.ts";
import { drawMeter, drawStrip } from "./widgets.ts";

const BAR = { left: 52, top: 26, width: 184, height: 11 };
/** The bar fills over this long as the boss arrives. */
const FILL_TICKS = ticks(1);

export const bossOf = ({ enemies }: World): Enemy | undefined =>
  enemies.find(({ kind }) => isBoss(kindOf(kind)));

const phasesOf = ({ habits }: Enemy): number =>
  habits.find(({ params }) => "phases" in params)?.params.phases ?? 1;

/** The bar is a game object, tagged `hud` and `boss-bar`, for as long as there is a boss. */
export const bossBarSpawner = (context: DrawContext): Comp =>
  spawner(
    context,
    (world) => {
      const boss = bossOf(world);
      return boss ? [boss] : [];
    },
    ({ id }) => id,
    ({ k }) => [
      "hud",
      "boss-bar",
      k.pos(BAR.left, BAR.top),
      k.fixed(),
      k.z(Z.hud),
      draws(context, (_, { entity, pos }) => drawBossBar(context, entity, pos)),
    ],
  );

function drawBossBar({ batch, effects }: DrawContext, boss: Enemy, { x: left, y: top }: Point): void {
  const { width, height } = BAR;
  const filled = Math.min(1, boss.age / FILL_TICKS);
  const phases = phasesOf(boss);
  drawMeter(batch, left, top, width, height, Math.min(filled, effects.bossBarTrail), GOLD);
  drawStrip(batch, left, top, Math.ceil(width * Math.min(filled, boss.hp / boss.maxHp)), height, RED);
  for (let phase = 1; phase < phases; phase++)
    batch.box(left + (width * phase) / phases, top, 1, height, tint(INK));
  write(batch, SMALL, kindOf(boss.kind).title.toUpperCase(), left + 3, top + 2);
  if (phases > 1) writeRight(batch, SMALL, `${boss.phase}/${phases}`, left + width - 3, top + 2, GOLD);
}
