/** What shows a Daily's twist in play: its name on the HUD, and whatever it puts in the sky. */
import { formatDate } from "../i18n/format.ts";
import { dateOfSeed, HEIGHT, MODE_RULES, type SkyMark, TURN, TWIST_RULES, WIDTH } from "../sim/internal.ts";
import { spriteOf } from "./atlas.ts";
import { overlapsAny } from "./captions/box.ts";
import type { DrawContext } from "./context.ts";
import { isFlying } from "./craft/player.ts";
import { leaning } from "./frames.ts";
import { CYAN, GREEN, glow, INK, NAVY, ORANGE, SILVER, SLATE, STEEL, tint, WHITE } from "./gl/paint.ts";
import { writeAtFoot } from "./hud/armament.ts";
import { FOOT_ROW } from "./hud/status.ts";
import { drawMeter } from "./hud/widgets.ts";
import { type MarkOf, type MarkPainters, paintMarks } from "./marks.ts";
import { lineOf, memo, SMALL, typeset, writeCentred } from "./text/index.ts";

/** From 0 up to 1, and evenly spread over any run of whole numbers. */
const scatter = (index: number): number => (index * 0.618034) % 1;

function drawWind({ batch, time }: DrawContext, { speed: wind }: MarkOf<"wind">): void {
  for (let index = 0; index < 22; index++) {
    const travelled = (scatter(index * index) * WIDTH + time * (3 + 2 * scatter(index))) % (WIDTH + 40);
    const length = Math.abs(wind) * (0.3 + 0.4 * scatter(index));
    const x = wind > 0 ? travelled - 40 : WIDTH - travelled;
    batch.box(x, 24 + index * 17, length, 1, tint(WHITE, 0.6));
    batch.box(x, 25 + index * 17, length, 1, tint(INK, 0.2));
  }
}

function drawStorms({ batch, time }: DrawContext, { left, right }: MarkOf<"corridor">): void {
  for (const [edge, outwards] of [
    [left, -1],
    [right, 1],
  ] as const) {
    // The plane's wing may dip into the cloud, but not its body.
    const bank = edge + outwards * 22;
    batch.box(outwards < 0 ? bank - WIDTH : bank, -20, WIDTH, HEIGHT + 40, tint(NAVY, 0.6));
    for (let index = 0; index < 26; index++) {
      const y = ((index * 18 + time * 1.5) % 468) - 30;
      const radius = 10 + 7 * scatter(index);
      batch.arc(bank + outwards * 2, y + 2, 0, radius + 1, tint(SLATE, 0.85));
      batch.arc(bank + outwards * 2, y - 2, 0, radius - 3, tint(STEEL, 0.7));
    }
  }
}

function drawDark({ batch, plane: { x, y } }: DrawContext, { radius }: MarkOf<"lamp">): void {
  for (const inset of [0, 12, 24])
    batch.arc(x, y, radius - inset, WIDTH + HEIGHT, tint(INK, inset ? 0.33 : 0.8));
}

function drawRing({ batch, time }: DrawContext, { x, y, radius, live }: MarkOf<"ring">): void {
  const colour = live ? CYAN : WHITE;
  batch.arc(x, y, 0, radius, glow(colour, 0.13));
  batch.arc(x, y, radius - 1, radius + 3, tint(INK, 0.5));
  for (let dash = 0; dash < 12; dash++) {
    const from = (dash * TURN) / 12 + time / 90;
    batch.arc(x, y, radius, radius + 2, tint(colour), from, from + TURN / 18);
  }
}

/** A sight up the screen, which closes when the guns can fire. */
function drawSight({ batch, plane }: DrawContext, { live }: MarkOf<"sight">): void {
  const gap = live ? 9 : 18;
  for (let y = plane.y - 24; y > 30; y -= 14)
    for (const side of [-1, 1])
      batch.box(plane.x + side * gap, y, 1, 6, tint(live ? GREEN : WHITE, live ? 0.8 : 0.4));
}

function drawReflection(context: DrawContext): void {
  const { batch, world, plane, effects } = context;
  for (let y = 26; y < HEIGHT; y += 12) batch.box(WIDTH / 2, y, 1, 6, tint(WHITE, 0.35));
  if (isFlying(context))
    batch.sprite(
      leaning(spriteOf(world.player.plane), -effects.bank),
      WIDTH - plane.x,
      plane.y,
      tint(SILVER, 0.55),
    );
}

function drawRails({ batch, time }: DrawContext): void {
  for (const x of [0, WIDTH - 3]) {
    batch.box(x, 0, 3, HEIGHT, tint(INK));
    for (let y = (time % 16) - 16; y < HEIGHT; y += 16) batch.box(x, y, 3, 8, tint(CYAN));
  }
}

/** Lines of force, drawn in to the plane. */
function drawPull({ batch, plane, time }: DrawContext): void {
  for (let ring = 0; ring < 3; ring++) {
    const share = 1 - ((time / 70 + ring / 3) % 1);
    const radius = 20 + 50 * share;
    batch.arc(plane.x, plane.y, radius, radius + 1, tint(CYAN, 0.7 * (1 - share)), TURN * 0.6, TURN * 0.9);
  }
}

function drawRefill({ batch, plane }: DrawContext, { share }: MarkOf<"refill">): void {
  drawMeter(batch, plane.x - 12, plane.y + 19, 24, 2, share, ORANGE);
}

const MARKS: MarkPainters<SkyMark> = {
  wind: drawWind,
  corridor: drawStorms,
  lamp: drawDark,
  ring: drawRing,
  sight: drawSight,
  reflection: drawReflection,
  rails: drawRails,
  pull: drawPull,
  refill: drawRefill,
};

export const drawTwist = (context: DrawContext): void => paintMarks(context, MARKS);

const dateOf = memo((seed: number) => typeset(SMALL, formatDate(dateOfSeed(seed))), 1);

/** Between the weapon and the bombs. */
export function drawDailyLabel(context: DrawContext): void {
  const { mode, twist, seed } = context.world;
  if (MODE_RULES[mode].boards !== "date" || overlapsAny(FOOT_ROW, context.covered)) return;
  if (twist) writeAtFoot(context, lineOf(TWIST_RULES[twist].title, WIDTH / 2), HEIGHT - 19);
  writeCentred(context.batch, dateOf(seed), HEIGHT - 10, SILVER);
}
