/** The body of the card between rounds: the enemy's new design, why it was bred, and a map that shows it at work. */
import {
  type Design,
  DOWN,
  HEIGHT,
  kindIn,
  type Message,
  onField,
  type Point,
  type Preview,
  previewOf,
  type Race,
  range,
  reportedDesign,
  WIDTH,
  type World,
} from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import type { DrawContext } from "../context.ts";
import { drawTurret } from "../craft/attachments.ts";
import { posed, still } from "../frames.ts";
import type { Batch } from "../gl/batch.ts";
import { glow, INK, ORANGE, type Paint, SILVER, SLATE, STEEL, tint, WHITE } from "../gl/paint.ts";
import { retained } from "../gl/retained.ts";
import { appearanceOf } from "../looks.ts";
import { type Block, blockOf, figuresOf, SMALL, writeFlushLeft, writeRight } from "../text/index.ts";

const MAP = { left: 8, scale: 0.3 };
export const REPORT_HEIGHT = HEIGHT * MAP.scale;
/** The design's picture is at the top of this column, and the reason under it. */
const COLUMN = { left: 88, width: 146, pictureHeight: 76 };
const REASON_TOP = COLUMN.pictureHeight + 6;

export const reasonOf = (text: Message): Block => blockOf(text, COLUMN.width, 8);

/** A long reason runs on below the map. */
export const reportHeight = (reason: Block): number => Math.max(REPORT_HEIGHT, REASON_TOP + reason.height);

/** The map runs this much faster than the fight will, and a plane leaves a dot every so many of its ticks. */
const SPEED = 1.5;
const TRAIL_TICKS = 6;
/** The enemy's fire keeps its own colour, even this small. */
const FIRE = tint(0xff48b0);
/** Where the plane was. It adds up to white where it stayed. */
const FLOWN = 0x2c8cc0;
const PLANE = still(spriteOf("icon-life"));

/** Each plane's place in its formation, in planes from the middle and from the front. */
const FORMATIONS: Record<Design["formation"], (rank: number, count: number) => Point> = {
  line: (rank, count) => ({ x: rank - (count - 1) / 2, y: 0 }),
  vee: (rank, count) => ({ x: rank - (count - 1) / 2, y: 0.6 * Math.abs(rank - (count - 1) / 2) }),
  column: (rank) => ({ x: 0, y: rank }),
  pincer: (rank) => ({ x: rank % 2 ? 1.2 : -1.2, y: Math.floor(rank / 2) }),
};
/** The px between planes, and how many the picture has room for behind the front. */
const PITCH = { x: 29, y: 25 };
const ROWS_BEHIND = 2;

interface Showing {
  preview: Preview;
  tick: number;
  trail: Point[];
}

const showings = new WeakMap<Race["report"], Showing>();

/** It starts again when a replay is wound back. */
function showingAt(world: World, tick: number): Showing {
  const { report } = world.race as Race;
  const old = showings.get(report);
  const showing = old && old.tick <= tick ? old : { preview: previewOf(world), tick: 0, trail: [] };
  showings.set(report, showing);
  while (showing.tick < tick) {
    const { enemies } = showing.preview.at(++showing.tick);
    if (showing.tick % TRAIL_TICKS === 0) showing.trail.push(...enemies.map(({ x, y }) => ({ x, y })));
  }
  return showing;
}

export function drawReport(context: DrawContext, reason: Block, top: number): void {
  const { batch, world } = context;
  const showing = showingAt(world, Math.floor(world.progress.elapsed * SPEED));
  drawMap(batch, showing, top);
  drawSquadron(context, showing.preview, top);
  writeFlushLeft(batch, reason, COLUMN.left, top + REASON_TOP);
}

function drawDot(batch: Batch, top: number, place: Point, size: number, paint: Paint): void {
  const { left, scale } = MAP;
  if (!onField(place, -size / 2 / scale)) return;
  batch.box(left + place.x * scale - size / 2, top + place.y * scale - size / 2, size, size, paint);
}

/** The map, and where the player flew. */
const drawChart = retained((batch: Batch, flown: Preview["flown"], top: number) => {
  const { left, scale } = MAP;
  batch.box(left - 1, top - 1, WIDTH * scale + 2, REPORT_HEIGHT + 2, tint(STEEL));
  batch.box(left, top, WIDTH * scale, REPORT_HEIGHT, tint(INK));
  for (let y = 1; y < REPORT_HEIGHT; y += 4)
    batch.box(left + (WIDTH * scale) / 2, top + y, 1, 2, tint(SLATE));
  for (const place of flown) drawDot(batch, top, place, 5, glow(FLOWN, 0.27));
});

/** The count is an argument, because dots are added to the same list. */
const drawTrail = retained((batch: Batch, trail: Point[], _count: number, top: number) => {
  for (const place of trail) drawDot(batch, top, place, 1, tint(ORANGE, 0.8));
});

function drawMap(batch: Batch, { preview, tick, trail }: Showing, top: number): void {
  const { left, scale } = MAP;
  const dot = (place: Point, size: number, paint: Paint): void => drawDot(batch, top, place, size, paint);
  drawChart(batch, preview.flown, top);
  drawTrail(batch, trail, trail.length, top);

  const { enemies, bullets, beams, plane } = preview.at(tick);
  for (const { x, y, toX, toY, firing } of beams) {
    for (let share = 0; share < 1; share += firing ? 0.01 : 0.04)
      dot({ x: x + (toX - x) * share, y: y + (toY - y) * share }, firing ? 2 : 1, FIRE);
  }
  for (const enemy of enemies) {
    dot(enemy, 7, tint(INK));
    dot(enemy, 5, tint(ORANGE));
    dot(enemy, 1, tint(WHITE));
  }
  batch.sprite(PLANE, left + plane.x * scale, top + plane.y * scale);
  for (const bullet of bullets) dot(bullet, 2, FIRE);
}

function drawSquadron({ batch, world, time }: DrawContext, { squadron }: Preview, top: number): void {
  const { count = 1, enemy } = squadron;
  const kind = kindIn(world, enemy);
  const { sprite: name, turret } = appearanceOf(kind);
  const sprite = spriteOf(name);
  const places = range(count)
    .map((rank) => FORMATIONS[reportedDesign(world).formation](rank, count))
    .filter(({ y }) => y <= ROWS_BEHIND);
  const across = Math.min(PITCH.x, (COLUMN.width - PITCH.x) / (count - 1));
  const depths = places.map(({ y }) => y);
  const middle = (Math.min(...depths) + Math.max(...depths)) / 2;

  batch.box(COLUMN.left, top - 1, COLUMN.width, COLUMN.pictureHeight + 2, tint(SLATE, 0.6));
  for (const { x, y } of places.toSorted((a, b) => b.y - a.y)) {
    const place = {
      x: Math.round(COLUMN.left + COLUMN.width / 2 + x * across),
      y: Math.round(top + COLUMN.pictureHeight / 2 + (middle - y) * PITCH.y),
    };
    batch.sprite(posed(sprite, { heading: DOWN, bank: 0 }, time), place.x, place.y);
    drawTurret(batch, turret, place, DOWN);
  }
  writeRight(
    batch,
    figuresOf(SMALL, count, "X"),
    COLUMN.left + COLUMN.width - 3,
    top + COLUMN.pictureHeight - 9,
    SILVER,
  );
}
