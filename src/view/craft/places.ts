/** What set pieces add to the field: wrecks, people to rescue, and the air rushing by in a chase. */
import { clamp, HEIGHT, kindIn, RESCUE_RADIUS, SCROLL_STEP, TURN, WIDTH } from "../../sim/internal.ts";
import { optionalSprite, spriteOf } from "../atlas.ts";
import { type DrawContext, groundSlip } from "../context.ts";
import { looping, still } from "../frames.ts";
import { GREEN, INK, tint, WHITE } from "../gl/paint.ts";
import { appearanceOf } from "../looks.ts";

const CRATER = spriteOf("crater");
const FLAME = spriteOf("flame");
const FLAME_TICKS = 4;
/** A wreck is part of the ground, and as dull. */
const BURNT_OUT = tint(0xb0b0b0, 0.67);
const STRANDED = { land: spriteOf("castaway"), water: spriteOf("raft") };
const DASHES = 12;
const SPEED_LINES = 10;
/** How much faster than the ground they pass. */
const RUSH = 4;

export function drawWrecks(context: DrawContext): void {
  const { world, batch, time, scroll } = context;
  for (const { kind: name, x, distance } of world.wrecks) {
    const y = Math.round(scroll - distance - groundSlip(context));
    const kind = kindIn(world, name);
    const { layer, blast } = kind;
    const sprite = optionalSprite(`${appearanceOf(kind).sprite}-wreck`) ?? (layer === "land" && CRATER);
    if (sprite) batch.sprite(still(sprite), x, y, BURNT_OUT);
    if (blast > 0) batch.sprite(looping(FLAME, time + Math.abs(distance), FLAME_TICKS), x, y - 4, BURNT_OUT);
  }
}

/** A dashed ring shows where to hover, and fills as they rise on the line. */
export function drawRescues(context: DrawContext): void {
  const { world, batch, time, lag, display } = context;
  for (const { x, y: ahead, ground, lifted } of world.rescues) {
    const y = Math.round(ahead - world.scrollStep * lag - groundSlip(context));
    const turned = display.calm ? 0 : time / 60;
    batch.arc(x, y, 0, RESCUE_RADIUS, tint(INK, 0.25));
    for (let dash = 0; dash < DASHES; dash++) {
      const from = turned + (dash * TURN) / DASHES;
      batch.arc(x, y, RESCUE_RADIUS - 1.5, RESCUE_RADIUS, tint(WHITE, 0.9), from, from + TURN / DASHES / 2);
    }
    if (lifted > 0) {
      batch.arc(x, y, RESCUE_RADIUS - 3, RESCUE_RADIUS + 1, tint(GREEN), -TURN / 4, (lifted - 0.25) * TURN);
    }
    batch.sprite(looping(STRANDED[ground], time, 14), x, y);
  }
}

/** They keep to the sides, so that they are not taken for shots. */
export function drawSpeedLines({ world, batch, scroll, display }: DrawContext): void {
  const haste = clamp(world.scrollStep / SCROLL_STEP / 2 - 1, 0, 1);
  if (haste === 0 || display.calm) return;
  for (let line = 0; line < SPEED_LINES; line++) {
    const inset = 3 + ((line * 23) % 41);
    const y = ((scroll * (RUSH + (line % 3)) + line * 173) % (2 * HEIGHT)) - HEIGHT / 2;
    batch.box(line & 1 ? inset : WIDTH - inset, y, 1, 70 * haste, tint(WHITE, 0.3 * haste));
  }
}
