/** What an enemy says in the lab or a replay, at the foot of the field. A player's run has a radio of its own, off the field. */
import { sprites } from "virtual:atlas";
import { FACE_SIZE, faceIn } from "../../../sprites/faces.ts";
import { HEIGHT, messageOf, type Speech, WIDTH } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { band } from "../captions/box.ts";
import type { DrawContext } from "../context.ts";
import { still } from "../frames.ts";
import { INK, tint } from "../gl/paint.ts";
import { blockOf, memo, writeFlushLeft } from "../text/index.ts";

/** It stands on the HUD's bottom rows, and grows upwards for a long line. */
export const RADIO_FOOT = HEIGHT - 33;
const PADDING = 6;
const MOST_LINES = 8;

export const radioPanelOf = memo((radio: Speech) => {
  const face = faceIn(sprites, radio.speaker, radio.mood);
  const left = PADDING + (face ? FACE_SIZE : 0);
  const text = blockOf(messageOf(radio), WIDTH - left - PADDING, MOST_LINES);
  const height = Math.max(FACE_SIZE, text.height + 2 * PADDING);
  return { face, left, text, box: band(RADIO_FOOT - height, height) };
}, 1);

export function drawRadio({ batch, radio }: DrawContext): void {
  if (!radio) return;
  const { face, left, text, box } = radioPanelOf(radio);
  batch.box(0, box.top, WIDTH, box.height, tint(INK, 0.6));
  if (face) batch.sprite(still(spriteOf(face)), FACE_SIZE / 2, box.top + FACE_SIZE / 2);
  writeFlushLeft(batch, text, left, box.top + PADDING);
}
