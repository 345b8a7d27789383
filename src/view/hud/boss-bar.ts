import type { Comp } from "kaboom";
import { type Enemy, kindIn, type Point, ticks } from "../../sim/internal.ts";
import { TITLE_DELAY_SECONDS } from "../../timing.ts";
import { bossOf, healthBarOf } from "../boss.ts";
import { draws, spawner } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { CYAN, INK, NAVY, RED, SILVER, tint, WHITE } from "../gl/paint.ts";
import { Z } from "../layers.ts";
import { type Line, lineOf, memo, SMALL, typeset, write } from "../text/index.ts";
import { drawMeter, drawStrip } from "./widgets.ts";

/** A line of text, with the meter under it. */
export const BOSS_BAR = { left: 52, top: 25, width: 184, textHeight: 10, meterHeight: 5 };
/** The bar fills over this long as the boss arrives. */
const FILL_TICKS = ticks(1);
const TICKS_A_LETTER = 2;
/** The bar's text, but for the room of a count such as 2/3. */
const TITLE_WIDTH = BOSS_BAR.width - 26;

export const attackTitleOf = (title: string): Line => lineOf(title, TITLE_WIDTH);

/** How much of its attack's title has been typed into the bar. */
export const lettersTyped = ({ effects, time }: DrawContext): number =>
  (time - effects.attackAt - ticks(TITLE_DELAY_SECONDS)) / TICKS_A_LETTER;

const countOf = memo(
  (place: number, count: number) => typeset(SMALL, count > 1 ? `${place}/${count}` : ""),
  1,
);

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

function drawBossBar(context: DrawContext, boss: Enemy, { x, y }: Point): void {
  const { batch, effects, world } = context;
  const { width, textHeight, meterHeight } = BOSS_BAR;
  const { title, attacks } = kindIn(world, boss.kind);
  const { left, notches, place, count } = healthBarOf(world, boss);
  const name = lineOf(title, TITLE_WIDTH);
  const counted = countOf(place, count);
  // Where there is no room for both, the boss's name gives way to its attack's.
  const taken = boss.attack && lettersTyped(context) >= 1 ? attackTitleOf(boss.attack.title).width : 0;
  const isNamed = name.width + counted.width + taken + 8 < width;
  batch.box(x - 1, y - 1, width + 2, textHeight, tint(NAVY, 0.67));
  if (isNamed) write(batch, name, x + 1, y + 1);
  write(batch, counted, x + 1 + (isNamed ? name.width + 4 : 0), y + 1, SILVER);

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
