/** What people have built, shared by the landscapes. Each is placed by its centre. */
import { type Brush, PAVING } from "./brush.ts";
import { blink, ripple } from "./motion.ts";
import { AMBER, BRASS, CONCRETE, NEON, type Ramp, RUST, SCRUB, STEEL } from "./palette.ts";
import { grain } from "./patterns.ts";

/** A pitched roof, with its ridge along the longer side. */
export function house(brush: Brush, x: number, y: number, width: number, depth: number, roof: Ramp): void {
  if (!brush.hasRoom(x, y, width / 2)) return;
  brush.box(x, y, width, depth, roof, 3, 4);
  if (width > depth) brush.box(x, y + (depth >> 2) + 1, width, depth >> 1, roof, 5, 4);
  else brush.box(x - (width >> 2) - 1, y, width >> 1, depth, roof, 5, 4);
  brush.box(x, y - (depth >> 1) - 1, width, 2, CONCRETE, 7, 3);
  brush.box(x, y - (depth >> 1) - 1, 1, 2, CONCRETE, 1, 3);
}

/** A ribbed barrel roof over a dark doorway. */
export function hangar(brush: Brush, x: number, y: number, roof: Ramp): void {
  if (!brush.hasRoom(x, y, 9)) return;
  for (let across = -8; across <= 8; across++) {
    const arch = Math.sqrt(72 - across * across) * 0.6;
    brush.box(x + across, y, 1, 16, roof, brush.y % 4 ? 4 : 3, 2 + arch);
  }
  brush.box(x, y - 7, 11, 3, STEEL, 1, 5);
}

export function fuelTank(brush: Brush, x: number, y: number): void {
  if (!brush.hasRoom(x, y, 7)) return;
  brush.dome(x, y - 2, 6.5, CONCRETE, 3, 4);
  brush.dome(x, y, 6.5, CONCRETE, 5, 5, 2);
}

const RUNWAY_LENGTH = 230;

function runway(brush: Brush, x: number, y: number): void {
  const { lapY } = brush;
  const fromEnd = RUNWAY_LENGTH / 2 - Math.abs(lapY - y);
  for (let across = -15; across < 15; across++) {
    const out = Math.abs(across + 0.5);
    const isMarked = fromEnd > 24 ? out < 1 && lapY % 18 < 10 : fromEnd > 4 && fromEnd < 16 && out & 2;
    if (out > 14 && lapY % 14 === 0)
      brush.box(x + across, y, 1, RUNWAY_LENGTH, AMBER, 8, PAVING, blink(lapY / 140));
    else brush.box(x + across, y, 1, RUNWAY_LENGTH, CONCRETE, out > 13 ? 4 : isMarked ? 6 : 2, PAVING);
  }
}

/** A runway, with an apron of hangars and tanks to its right. */
export function airfield(brush: Brush, x: number, y: number): void {
  if (Math.abs(brush.lapY - y) > RUNWAY_LENGTH / 2) return;
  brush.box(x + 20, y - 52, 20, 8, CONCRETE, 3, PAVING);
  brush.box(x + 20, y + 40, 20, 8, CONCRETE, 3, PAVING);
  brush.box(x + 42, y - 6, 40, 116, CONCRETE, brush.y % 10 ? 4 : 3, PAVING);
  brush.box(x + 28, y - 6, 1, 100, BRASS, 6, PAVING);
  runway(brush, x, y);
  for (let shed = 0; shed < 3; shed++) hangar(brush, x + 49, y + 38 - shed * 26, SCRUB);
  fuelTank(brush, x + 52, y - 42);
  fuelTank(brush, x + 37, y - 46);
  house(brush, x - 26, y, 10, 16, RUST);
}

const CONTAINERS = [RUST, NEON, BRASS, STEEL];

export function container(brush: Brush, x: number, y: number): void {
  brush.box(x, y, 4, 8, CONTAINERS[Math.floor(grain(x, y) * CONTAINERS.length)] as Ramp, 4, 4);
}

/** A moored freighter, bow up. It lies at the screen's side, so that it is not taken for a target. */
export function ship(brush: Brush, x: number, y: number): void {
  const up = brush.lapY - y;
  if (Math.abs(up) > 32) return;
  const beam = Math.round(Math.min(7, Math.sqrt(32 - up) * 1.6, 4 + (up + 32) / 2)) * 2;
  brush.box(x, y, beam, 64, STEEL, 5, 3);
  brush.box(x, y, beam - 2, 62, RUST, 2, 3);
  for (let hold = 0; hold < 8; hold++) container(brush, x - 2 + (hold & 1) * 5, y - 10 + (hold >> 1) * 9);
  brush.box(x, y - 22, 12, 7, CONCRETE, 6, 6);
  brush.box(x, y - 24, 4, 4, RUST, 4, 8);
}

/** Open water, on which short crests come and go. */
export function water(brush: Brush, x: number, ramp: Ramp, tone: number): void {
  const { y } = brush;
  const along = x + Math.floor(grain(y, 1) * 8);
  const crest = grain(along >> 3, y);
  if (crest < 0.08 && (along & 7) < 3 + crest * 60)
    brush.dot(x, ramp, tone + 0.6, 0, ripple(crest * 50 + x / 40));
  else brush.dot(x, ramp, tone);
}
