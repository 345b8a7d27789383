/** What an enemy says in the lab or a replay, at the foot of the field. A player's run has a radio of its own, off the field. */

import { sprites } from "virtual:atlas";
import { FACE_SIZE, faceIn } from "../../../sprites/faces.ts";
import { t } from "../../i18n/index.ts";
import { messageOf, WIDTH } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { RADIO_BOX } from "../captions/reserved.ts";
import type { DrawContext } from "../context.ts";
import { still } from "../frames.ts";
import { INK, tint } from "../gl/paint.ts";
import { SMALL, wrap, write } from "./text.ts";

const TOP = RADIO_BOX.top;
const PADDING = 6;
const LINE_PX = 10;

export function drawRadio({ batch, radio }: DrawContext): void {
  if (!radio) return;
  const face = faceIn(sprites, radio.speaker, radio.mood);
  const left = PADDING + (face ? FACE_SIZE : 0);
  batch.box(0, TOP, WIDTH, FACE_SIZE, tint(INK, 0.6));
  if (face) batch.sprite(still(spriteOf(face)), FACE_SIZE / 2, TOP + FACE_SIZE / 2);
  wrap(SMALL, t(messageOf(radio)).toUpperCase(), WIDTH - left - PADDING).forEach((line, row) => {
    write(batch, SMALL, line, left, TOP + PADDING + row * LINE_PX);
  });
}
