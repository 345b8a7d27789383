/** Medals' sprites, and their row on the tally card. */
import { t } from "../../i18n/index.ts";
import { clamp, medalsOf, type Stage, stageIn, WIDTH } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import type { DrawContext } from "../context.ts";
import { still } from "../frames.ts";
import { SLATE, STEEL, silhouette, WHITE } from "../gl/paint.ts";
import { SMALL, widthOf, writeCentred } from "./text.ts";

const LANDING_TICKS = 9;

export function medalSprite({ landscape, medals = [] }: Stage, medal: string): string {
  const own = medals.findIndex(({ name }) => name === medal);
  return own < 0 ? `medal-${medal}` : `medal-${landscape}-${own % 2}`;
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
    const text = t(title).toUpperCase();
    const half = widthOf(SMALL, text) / 2 + 2;
    batch.sprite(frame, x, y, silhouette(SLATE));
    if (won) batch.turned(frame, x, y, 0, Math.max(1, 3 - 2 * landed));
    writeCentred(
      batch,
      SMALL,
      text,
      y + (column % 2 ? -21 : 15),
      won ? WHITE : STEEL,
      clamp(x, half, WIDTH - half),
    );
  });
}
