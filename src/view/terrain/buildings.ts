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
  brush.dome(x, y, 1.5, RUST, 4, 7);
}

export function runway(brush: Brush, x: number, y: number, length: number): void {
  const fromEnd = length / 2 - Math.abs(brush.lapY - y);
  if (fromEnd < 0) return;
  const { lapY } = brush;
  brush.box(x, y, 30, length, CONCRETE, 4, PAVING);
  for (let across = -13; across < 13; across++) {
    const skid = Math.abs(across) < 7 && grain(across, lapY >> 4) < 0.3;
    const threshold = fromEnd > 4 && fromEnd < 16 && (across + 1) & 2 && Math.abs(across) < 11;
    const dash = fromEnd > 24 && across >> 1 === 0 && lapY % 18 < 10;
    brush.box(x + across, y, 1, length, CONCRETE, threshold || dash ? 6 : skid ? 1.5 : 2, PAVING);
  }
  if (lapY % 14 > 0) return;
  for (let side = -15; side < 15; side += 29)
    brush.box(x + side, y, 1, length, AMBER, 8, PAVING, blink(lapY / 140));
}

/** A runway, with an apron of hangars, tanks and a tower on the `side` (-1 or 1) of it. */
export function airfield(brush: Brush, x: number, y: number, side: number): void {
  if (Math.abs(brush.lapY - y) > 120) return;
  const apron = x + side * 42;
  brush.box(x + side * 20, y - 52, 20, 8, CONCRETE, 3, PAVING);
  brush.box(x + side * 20, y + 40, 20, 8, CONCRETE, 3, PAVING);
  brush.box(apron, y - 6, 40, 116, CONCRETE, brush.lapY % 12 ? 4 : 3, PAVING);
  brush.box(apron - side * 14, y - 6, 1, 100, BRASS, 6, PAVING);
  runway(brush, x, y, 230);
  for (let shed = 0; shed < 3; shed++) hangar(brush, apron + side * 7, y + 38 - shed * 26, SCRUB);
  fuelTank(brush, apron + side * 10, y - 42);
  fuelTank(brush, apron - side * 5, y - 46);
  if (!brush.hasRoom(x - side * 27, y, 6)) return;
  brush.box(x - side * 27, y - 2, 10, 12, CONCRETE, 5, 4);
  brush.dome(x - side * 27, y, 4.5, NEON, 4, 8);
  brush.dome(x - side * 27, y + 1, 3.2, CONCRETE, 6, 9);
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
