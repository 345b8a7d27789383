/** Medals' sprites, and their row on the tally card. */
import { clamp, medalsOf, type Stage, stageIn, WIDTH } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import type { DrawContext } from "../context.ts";
import { still } from "../frames.ts";
import { SLATE, STEEL, silhouette, WHITE } from "../gl/paint.ts";
import { blockOf, memo, SMALL, writeBlock } from "../text/index.ts";

const LANDING_TICKS = 9;
const PITCH = 43;
/** From a medal's middle to its title, in px. */
const REACH = 14;

export function medalSprite({ landscape, medals = [] }: Stage, medal: string): string {
  const own = medals.findIndex(({ name }) => name === medal);
  return own < 0 ? `medal-${medal}` : `medal-${landscape}-${own % 2}`;
}

/** Their titles alternate below and above, which leaves room for long ones. */
export const medalRowOf = memo((stage: Stage) => {
  const all = medalsOf(stage);
  const first = WIDTH / 2 - (PITCH * (all.length - 1)) / 2;
  // The first title is pushed in from the field's side, towards the third.
  const room = Math.min(2 * PITCH - 6, (first + 2 * PITCH - 4) / 1.5);
  const medals = all.map(({ name, title }, column) => ({
    name,
    title: blockOf(title, room, 3),
    frame: still(spriteOf(medalSprite(stage, name))),
    x: first + column * PITCH,
    isAbove: column % 2 === 1,
  }));
  const tallest = (above: boolean): number =>
    Math.max(SMALL.height, ...medals.map(({ title, isAbove }) => (isAbove === above ? title.height : 0)));
  const middle = 3 + tallest(true) + REACH;
  return { medals, middle, height: middle + REACH + tallest(false) + 11 };
}, 1);

/** They land one after another from `age` 0. */
export function drawMedalRow({ batch, world }: DrawContext, top: number, age: number): void {
  const { medals, middle } = medalRowOf(stageIn(world));
  const y = top + middle;
  let landed = age / LANDING_TICKS;
  for (const { name, title, frame, x, isAbove } of medals) {
    const won = landed >= 0 && world.tally.medals.includes(name);
    const half = title.width / 2 + 2;
    batch.sprite(frame, x, y, silhouette(SLATE));
    if (won) batch.turned(frame, x, y, 0, Math.max(1, 3 - 2 * landed));
    const titleTop = isAbove ? y - REACH - title.height : y + REACH + 1;
    writeBlock(batch, title, titleTop, won ? WHITE : STEEL, clamp(x, half, WIDTH - half));
    landed--;
  }
}
