/** What a plane's upgrades show, apart from their shots. It is all cyan, blue, green or white, and lies under enemy fire. */
import {
  bearing,
  distance,
  lerp,
  type Mover,
  type Point,
  range,
  TURN,
  type UpgradeMark,
} from "../../sim/internal.ts";
import { spriteOf, spritesOf } from "../atlas.ts";
import { interpolated } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { drawBolt } from "../effects/upgrades.ts";
import { leaning, still } from "../frames.ts";
import { drawLine } from "../gl/line.ts";
import { BLUE, CYAN, GREEN, INK, SILVER, silhouette, tint, WHITE } from "../gl/paint.ts";
import type { MarkOf, MarkPainters } from "../marks.ts";
import { SHOTS } from "./projectiles.ts";

const UP = -TURN / 4;
const SPRITES = spritesOf("upgrade", ["blade", "hornet", "buoy", "flail", "ice"]);
const PHANTOM = leaning(spriteOf("wingman"), 0);
const BOMBER = leaning(spriteOf("bison"), 0);

/** Where racks hang, in the order of fitting: px to each side of the plane's centre, and below it. Any more go unseen. */
const HARDPOINTS = [
  [18, 1],
  [11, 13],
  [11, -10],
  [20, 13],
  [26, 4],
  [5, 20],
  [21, -9],
  [15, 22],
] as const;
/** A rack's ammunition is drawn no longer than this, and each piece so far outside and behind the last, in px. */
const RACK = { length: 11, step: 3 };
/** Between two links of a chain, and two rungs of a tractor beam, in px. */
const LINK = 6;
const RUNG = 48;
/** In radians. */
const BLADE_TRAIL = 0.6;

const shown = (context: DrawContext, point: Point): Point =>
  "vx" in point ? interpolated(context, point as Mover) : point;

export function drawUpgrades(context: DrawContext): void {
  let racks = 0;
  for (const mark of context.marks) {
    if (mark.type === "rack") drawRack(context, mark, racks++);
    else if (mark.type in PAINTERS) PAINTERS[mark.type as keyof typeof PAINTERS](context, mark as never);
  }
}

/** It slides forward and brightens as it gets ready. */
function drawRack(
  { batch, plane }: DrawContext,
  { style, count, share }: MarkOf<"rack">,
  index: number,
): void {
  const hardpoint = HARDPOINTS[index];
  if (!hardpoint) return;
  const frame = still(SHOTS[style]);
  const scale = Math.max(0.4, Math.min(1, RACK.length / frame[3]));
  for (let piece = count - 1; piece >= 0; piece--)
    for (const side of [-1, 1]) {
      const x = plane.x + side * (hardpoint[0] + RACK.step * piece);
      const y = plane.y + hardpoint[1] + RACK.step * (piece - share);
      batch.turned(frame, x, y, 0, scale, tint(WHITE, lerp(0.5, 1, share)));
    }
}

type LinePainter = (context: DrawContext, from: Point, to: Point, width: number) => void;

const LINES: Record<MarkOf<"line">["look"], LinePainter> = {
  laser({ batch }, from, to, width) {
    drawLine(batch, from, to, width + 2, tint(BLUE, 0.4));
    drawLine(batch, from, to, width / 2, tint(CYAN, 0.7));
  },

  wire: ({ batch, time, display }, from, to) =>
    drawBolt(batch, from, to, display.calm ? 0 : Math.floor(time / 6), GREEN, 0.7),

  chain({ batch }, from, to, width) {
    const links = Math.ceil(distance(from, to) / LINK);
    for (const link of range(links))
      batch.box(
        lerp(from.x, to.x, link / links) - 1,
        lerp(from.y, to.y, link / links),
        width,
        width,
        tint(SILVER, 0.8),
      );
  },

  tractor({ batch, time }, { x, y }, _to, width) {
    batch.box(x - width / 2, 0, width, y, tint(CYAN, 0.07));
    for (let rung = time % RUNG; rung < y; rung += RUNG)
      for (const side of [-1, 1])
        drawLine(
          batch,
          { x: x + (side * width) / 2, y: rung - 6 },
          { x: x + (side * width) / 4, y: rung },
          1,
          tint(CYAN, 0.5),
        );
  },
};

type ThingPainter = (context: DrawContext, at: Point, scale: number, thing: Mover) => void;

const THINGS: Record<MarkOf<"things">["look"], ThingPainter> = {
  blade({ batch, plane, time }, at) {
    const out = distance(plane, at);
    const angle = bearing(plane, at);
    batch.arc(plane.x, plane.y, out - 2, out + 2, tint(CYAN, 0.25), angle - BLADE_TRAIL, angle);
    batch.turned(still(SPRITES.blade), at.x, at.y, time / 3, 1, tint(WHITE, 0.85));
  },

  hornet: ({ batch }, { x, y }) => batch.sprite(still(SPRITES.hornet), x, y),
  buoy: ({ batch }, { x, y }) => batch.sprite(still(SPRITES.buoy), x, y),
  flail: ({ batch }, { x, y }, scale) => batch.turned(still(SPRITES.flail), x, y, x / 12, scale),
  phantom: ({ batch }, { x, y }) => batch.turned(PHANTOM, x, y, 0, 1.5, silhouette(CYAN, 0.55)),
  bomber: ({ batch }, { x, y }, _scale, { vx }) =>
    batch.turned(BOMBER, x + 8 * vx, y, -UP * Math.sign(vx), 1, silhouette(CYAN, 0.55)),
  ice: ({ batch }, { x, y }) => batch.sprite(still(SPRITES.ice), x, y, tint(WHITE, 0.55)),

  halo({ batch, time }, { x, y }, scale) {
    for (const glint of range(3 * scale)) {
      const from = time / 30 + (TURN * glint) / (3 * scale);
      batch.arc(x, y, 29, 31, tint(WHITE, 0.6), from, from + 0.3);
    }
  },

  acid({ batch, time }, { x, y }, scale) {
    for (const bubble of range(2 + 2 * scale)) {
      const risen = (time / 40 + bubble * 0.38) % 1;
      batch.box(x + 10 * Math.sin(bubble * 2.4) - 1, y + 6 - 20 * risen, 3, 3, tint(GREEN, 1.3 - risen));
    }
  },
};

const PAINTERS: MarkPainters<Exclude<UpgradeMark, { type: "rack" }>> = {
  plates({ batch, plane: { x, y } }, { count, radius, share }) {
    const paint = share === 1 ? tint(WHITE, 0.9) : tint(BLUE, 0.7);
    for (const plate of range(count))
      batch.arc(x, y, radius + 3 * plate, radius + 3 * plate + 2, paint, UP - 1.3 * share, UP + 1.3 * share);
  },

  line(context, { look, points, width }) {
    if (width === 0) return;
    const places = points.map((point) => shown(context, point));
    for (const [index, to] of places.slice(1).entries())
      LINES[look](context, places[index] as Point, to, width);
  },

  things(context, { look, at, scale = 1 }) {
    for (const thing of at) THINGS[look](context, shown(context, thing), scale, thing);
  },

  whirl(context, { at, radius, dark }) {
    const { batch, time } = context;
    const { x, y } = shown(context, at);
    if (dark) {
      batch.arc(x, y, 0, radius * 0.7, tint(INK, 0.6));
      batch.arc(x, y, radius * 0.7, radius * 0.7 + 1, tint(CYAN, 0.8));
      return;
    }
    for (const arm of range(9)) {
      const out = radius * (0.3 + arm * 0.09);
      const from = arm * 2.3 - time / (3 + arm / 2);
      batch.arc(x, y, out, out + 2, tint(arm % 2 ? CYAN : WHITE, 0.5), from, from + 1.8);
    }
  },
};
