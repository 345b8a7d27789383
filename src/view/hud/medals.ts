/** Medals on screen: the ribbon that slides in when one is won in flight, and their row on the tally card. */
import { clamp, medalsOf, type Stage, stageIn, ticks, WIDTH } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import type { DrawContext } from "../context.ts";
import { easeOut } from "../effects/particles.ts";
import { still } from "../frames.ts";
import { CYAN, GOLD, INK, NAVY, SLATE, STEEL, silhouette, tint } from "../gl/paint.ts";
import { SMALL, widthOf, write, writeCentred } from "./text.ts";

const RIBBON = { top: 74, height: 22, shownTicks: ticks(3), slideTicks: 14 };
const LANDING_TICKS = 9;

export function medalSprite({ landscape, medals = [] }: Stage, medal: string): string {
  const own = medals.findIndex(({ name }) => name === medal);
  return own < 0 ? `medal-${medal}` : `medal-${landscape}-${own % 2}`;
}

export function drawMedalRibbon({ batch, effects: { medal }, world, time, display }: DrawContext): void {
  const { top, height, shownTicks, slideTicks } = RIBBON;
  if (!medal || time - medal.born > shownTicks) return;
  const stage = stageIn(world);
  const title = medalsOf(stage)
    .find(({ name }) => name === medal.name)
    ?.title.toUpperCase();
  if (!title) return;
  const age = time - medal.born;
  const shown = display.calm ? 1 : easeOut(clamp(Math.min(age, shownTicks - age) / slideTicks, 0, 1));
  const width = Math.max(widthOf(SMALL, title), widthOf(SMALL, "MEDAL")) + 30;
  const left = Math.round(WIDTH - width * shown);
  batch.box(left - 2, top - 2, width + 2, height + 4, tint(INK));
  batch.box(left - 1, top - 1, width + 1, height + 2, tint(GOLD));
  batch.box(left, top, width, height, tint(NAVY));
  batch.sprite(still(spriteOf(medalSprite(stage, medal.name))), left + 12, top + 12);
  write(batch, SMALL, "MEDAL", left + 25, top + 3, CYAN);
  write(batch, SMALL, title, left + 25, top + 12, GOLD);
}

/** They land one after another from `age` 0. Their titles alternate above and below, which leaves room for long ones. */
export function drawMedalRow({ batch, world }: DrawContext, y: number, age: number): void {
  const stage = stageIn(world);
  const medals = medalsOf(stage);
  medals.forEach(({ name, title }, column) => {
    const x = WIDTH / 2 + (column - (medals.length - 1) / 2) * 43;
    const frame = still(spriteOf(medalSprite(stage, name)));
    const landed = age / LANDING_TICKS - column;
    const won = landed >= 0 && world.tally.medals.includes(name);
    const text = title.toUpperCase();
    const half = widthOf(SMALL, text) / 2 + 2;
    batch.sprite(frame, x, y, silhouette(SLATE));
    if (won) batch.turned(frame, x, y, 0, Math.max(1, 3 - 2 * landed));
    writeCentred(
      batch,
      SMALL,
      text,
      y + (column % 2 ? -21 : 15),
      won ? GOLD : STEEL,
      clamp(x, half, WIDTH - half),
    );
  });
}
