import type { Comp } from "kaboom";
import { t } from "../../i18n/index.ts";
import { type Enemy, kindIn, type Point, ticks } from "../../sim/internal.ts";
import { bossOf, healthBarOf } from "../boss.ts";
import { draws, spawner } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { CYAN, INK, NAVY, RED, SILVER, tint, WHITE } from "../gl/paint.ts";
import { Z } from "../layers.ts";
import { SMALL, widthOf, write } from "./text.ts";
import { drawMeter, drawStrip } from "./widgets.ts";

/** A line of text, with the meter under it. */
export const BOSS_BAR = { left: 52, top: 25, width: 184, textHeight: 10, meterHeight: 5 };
/** The bar fills over this long as the boss arrives. */
const FILL_TICKS = ticks(1);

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
      k.pos(BOSS_BAR.left, BOSS_BAR.top),
      k.fixed(),
      k.z(Z.hud),
      draws(context, (_, { entity, pos }) => drawBossBar(context, entity, pos)),
    ],
  );

function drawBossBar({ batch, effects, world }: DrawContext, boss: Enemy, { x, y }: Point): void {
  const { width, textHeight, meterHeight } = BOSS_BAR;
  const { title, attacks } = kindIn(world, boss.kind);
  const { left, notches, place, count } = healthBarOf(world, boss);
  const name = t(title).toUpperCase();
  batch.box(x - 1, y - 1, width + 2, textHeight, tint(NAVY, 0.67));
  write(batch, SMALL, name, x + 1, y + 1);
  if (count > 1) write(batch, SMALL, `${place}/${count}`, x + widthOf(SMALL, name) + 5, y + 1, SILVER);

  const top = y + textHeight;
  const filled = Math.min(1, boss.age / FILL_TICKS);
  drawMeter(batch, x, top, width, meterHeight, Math.min(filled, effects.bossBarTrail), WHITE);
  drawStrip(batch, x, top, Math.ceil(width * Math.min(filled, left)), meterHeight, RED);
  for (const notch of notches) {
    batch.box(x + width * notch - 1, top, 3, meterHeight + 2, tint(INK));
    batch.box(x + width * notch, top, 1, meterHeight + 1, tint(WHITE));
  }
  // The time left for Swift drains along the bar's foot.
  const par = attacks[boss.phase - 1]?.par;
  const spare = par && boss.attack ? 1 - boss.attack.age / ticks(par) : 0;
  if (spare > 0) drawMeter(batch, x, top + meterHeight + 2, Math.ceil(width * spare), 1, 1, CYAN);
}
