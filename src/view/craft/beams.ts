/** Enemy beams and their warning lines. Both are built of slices one pixel thick, for hard edges at any angle. */
import { type Beam, HEIGHT, lerp, type Point, WIDTH } from "../../sim/internal.ts";
import { spriteOf, spritesOf } from "../atlas.ts";
import { interpolated } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { facing, looping, numbered, still } from "../frames.ts";
import { INK, type Paint, PLAIN, tint, WHITE } from "../gl/paint.ts";
import { firePaint } from "./over-hud.ts";

const SPRITES = spritesOf("beam", ["row", "column", "charge", "flare", "flare-large"]);
const DOTS = {
  plain: { frame: still(spriteOf("beam-dot")), spacingPx: 6 },
  contrast: { frame: still(spriteOf("beam-dot-contrast")), spacingPx: 10 },
};
const ARROWS = { sprite: spriteOf("way-out"), gapPx: 8, everySteps: 56 };
const PINK = 0xff48b0;
/** The length of the first frame of a slice, in px. */
const SHORTEST_SLICE = 6;
/** So many slices in each period are longer by `px`, and they move outwards at `speed` slices a tick. */
const RIPPLE = { slices: 5, period: 16, px: 2, speed: 2 };
const LARGE_FLARE_FROM_PX = 12;
/** A beam is drawn this far past the field, in px, so that its end stays hidden when it slants or the camera shakes. */
const OVERSCAN = 24;
/** The opacity of the lane that a beam will fill, as its warning begins and as it ends. */
const LANE = { from: 0.2, to: 0.45 };

/** A beam in the frame being drawn. Each step from the muzzle is one pixel down or across, whichever it runs more. */
interface Ray extends Point {
  stepX: number;
  stepY: number;
  upright: boolean;
  /** The length of a slice, which grows as the beam slants. */
  slice: number;
  /** The first step that is in sight, and the first that is past it. */
  first: number;
  end: number;
}

/** The steps between which a coordinate stays in sight. */
function stepsInSight(start: number, step: number, size: number): [from: number, to: number] {
  const [a, b] = [(-OVERSCAN - start) / step, (size + OVERSCAN - start) / step];
  return [Math.min(a, b), Math.max(a, b)];
}

function rayOf(context: DrawContext, beam: Beam): Ray {
  const { x, y } = interpolated(context, beam);
  const angle = Math.atan2(beam.toY - beam.y, beam.toX - beam.x) - beam.turn * context.lag;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const longer = Math.max(Math.abs(cos), Math.abs(sin));
  const [stepX, stepY] = [cos / longer, sin / longer];
  const [fromX, toX] = stepsInSight(x, stepX, WIDTH);
  const [fromY, toY] = stepsInSight(y, stepY, HEIGHT);
  return {
    ...{ x, y, stepX, stepY },
    upright: Math.abs(sin) >= Math.abs(cos),
    slice: Math.round(beam.width / longer),
    first: Math.ceil(Math.max(0, fromX, fromY)),
    end: Math.min(toX, toY, Math.hypot(beam.toX - beam.x, beam.toY - beam.y) * longer),
  };
}

/** A flat stripe along a ray, of slices `length` px long. It stops short of the HUD. */
function drawStripe(context: DrawContext, ray: Ray, length: number, paint: Paint, end = ray.end): void {
  const { x, y, stepX, stepY, upright } = ray;
  const [width, height] = upright ? [length, 1] : [1, length];
  for (let step = ray.first; step < end; step++) {
    const [atX, atY] = [Math.round(x + stepX * step), Math.round(y + stepY * step)];
    if (firePaint(context, atX, atY) === PLAIN)
      context.batch.box(atX - (width >> 1), atY - (height >> 1), width, height, paint);
  }
}

/** The dots and a faint lane say where. A fuse burns along the dots, and the beam fires as it leaves the field. */
function drawWarning(context: DrawContext, { warned, sweep }: Beam, ray: Ray): void {
  const { batch, time, display } = context;
  const { x, y, stepX, stepY, first, end } = ray;
  drawStripe(context, ray, ray.slice, tint(PINK, lerp(LANE.from, LANE.to, warned)));
  const { frame, spacingPx } = display.highContrast ? DOTS.contrast : DOTS.plain;
  const spacing = spacingPx / Math.hypot(stepX, stepY);
  for (let step = first; step < end; step += spacing) batch.sprite(frame, x + stepX * step, y + stepY * step);
  const fuseEnd = lerp(first, end - OVERSCAN, warned);
  drawStripe(context, ray, 3, tint(PINK), fuseEnd);
  drawStripe(context, ray, 1, tint(WHITE), fuseEnd);
  batch.sprite(looping(SPRITES.charge, time, 4), x, y);
  if (sweep !== 0) drawSweepArrows(context, ray, Math.sign(sweep));
}

/** Arrows beside the warning show which way the beam will turn. `side` is 1 for clockwise. */
function drawSweepArrows({ batch }: DrawContext, ray: Ray, side: number): void {
  const { x, y, stepX, stepY, slice, first, end } = ray;
  const heading = Math.atan2(side * stepX, -side * stepY);
  const offset = slice / 2 + ARROWS.gapPx;
  const [asideX, asideY] = [Math.cos(heading) * offset, Math.sin(heading) * offset];
  for (let step = first + ARROWS.everySteps; step < end; step += ARROWS.everySteps)
    batch.sprite(facing(ARROWS.sprite, heading), x + stepX * step + asideX, y + stepY * step + asideY);
}

function drawFiring(context: DrawContext, ray: Ray): void {
  const { batch, time, display } = context;
  const { x, y, stepX, stepY, slice } = ray;
  if (display.highContrast) {
    drawStripe(context, ray, slice + 6, tint(INK));
    drawStripe(context, ray, slice + 4, tint(WHITE));
  }
  const slices = ray.upright ? SPRITES.row : SPRITES.column;
  const plain = numbered(slices, slice - SHORTEST_SLICE);
  const swollen = display.calm ? plain : numbered(slices, slice + RIPPLE.px - SHORTEST_SLICE);
  const shift = RIPPLE.period - (Math.floor(time * RIPPLE.speed) % RIPPLE.period);
  for (let step = ray.first; step < ray.end; step++) {
    const frame = (step + shift) % RIPPLE.period < RIPPLE.slices ? swollen : plain;
    const [atX, atY] = [Math.round(x + stepX * step), Math.round(y + stepY * step)];
    batch.sprite(frame, atX, atY, firePaint(context, atX, atY));
  }
}

export function drawBeams(context: DrawContext): void {
  const { batch, world, time, display } = context;
  for (const beam of world.beams) if (!beam.firing) drawWarning(context, beam, rayOf(context, beam));
  const firing = world.beams.filter((beam) => beam.firing);
  for (const beam of firing) drawFiring(context, rayOf(context, beam));
  // Several beams may share a muzzle, so the flares go over them all.
  for (const beam of firing) {
    const { x, y } = interpolated(context, beam);
    const flare = beam.width > LARGE_FLARE_FROM_PX ? SPRITES["flare-large"] : SPRITES.flare;
    batch.sprite(display.calm ? still(flare) : looping(flare, time, 4), x, y, firePaint(context, x, y));
  }
}
