/** The two rings after the last duel. The one that the plane is in fills, as a rescue's does. */
import { msg } from "../../i18n/index.ts";
import { choiceIn, type Fate, TURN, WIDTH } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { band } from "../captions/box.ts";
import type { DrawContext } from "../context.ts";
import { looping, still } from "../frames.ts";
import { CYAN, INK, ORANGE, tint, WHITE } from "../gl/paint.ts";
import { blockOf, lineOf, writeCentred } from "../text/index.ts";
import { drawMeter, drawPlate } from "./widgets.ts";

// Translators: Under a ring that decides Vixen's fate. At most 18 letters.
const LOOKS = {
  spared: { label: msg("Spare her"), colour: CYAN, icon: still(spriteOf("tell-flee")) },
  downed: { label: msg("Shoot her down"), colour: ORANGE, icon: still(spriteOf("tell-lock")) },
} satisfies Record<Fate, unknown>;
const FLAME = spriteOf("flame");
// Translators: One line on the field. At most 38 letters.
const PROMPT = msg("Hold your plane in a ring");
const PROMPT_Y = 296;
const LABEL_WIDTH = 96;
const METER_WIDTH = 96;
/** From the top of the rings to the foot of the meter. */
export const CHOICE_BOX = band(206, 108);

export function drawChoice({ batch, world, time }: DrawContext): void {
  const choice = choiceIn(world);
  if (!choice) return;
  const { vixen, rings, left } = choice;
  batch.sprite(looping(FLAME, time, 4), Math.round(vixen.x) + 6, Math.round(vixen.y) - 12);
  for (const { x, y, radius, held, fate } of rings) {
    const { label, colour, icon } = LOOKS[fate];
    batch.arc(x, y, 0, radius + 2, tint(INK, 0.6));
    batch.arc(x, y, radius - 2, radius, tint(colour));
    if (held > 0) batch.arc(x, y, radius - 4, radius + 3, tint(WHITE), -TURN / 4, (held - 0.25) * TURN);
    batch.sprite(icon, x, y);
    drawPlate(batch, blockOf(label, LABEL_WIDTH, 2), x, y + radius + 13, colour);
  }
  writeCentred(batch, lineOf(PROMPT, WIDTH - 8), PROMPT_Y);
  drawMeter(batch, (WIDTH - METER_WIDTH) / 2, PROMPT_Y + 12, METER_WIDTH, 3, left, CYAN);
}
