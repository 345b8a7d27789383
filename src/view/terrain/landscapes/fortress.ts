/** Over the prow and flight deck of a flying fortress, across gaps bridged by girders, and past its fans. */
import { lerp, WIDTH } from "../../../sim/terrain.ts";
import { type Brush, type Stretch, siteY } from "../brush.ts";
import { blink, ripple } from "../motion.ts";
import { AIR, AMBER, BRASS, CONCRETE, NEON, RUST, STEEL } from "../palette.ts";
import { fraction, grain, LAP, length, octagon } from "../patterns.ts";
import { platforms } from "../platforms.ts";

/** The hull is mirrored about its keel and built in sections of this length, in px. */
const SECTION = 320;
/** For each section, the hull lies between these distances from the keel. It bends between them at 45°. */
const OUTER = [
  -60, 76, 100, 140, 140, 64, 140, 140, 92, 140, 140, 44, 108, 140, 140, 140, 140, 140, 104, 140,
];
const INNER = [-20, -20, -20, -20, 44, -20, -20, 60, -20, -20, 36, -20, -20, 52, -20, -20, -20, -20, -20, 40];
/** Sections whose keel is a flight deck, and those with a pair of lift fans at their middle. */
const FLIGHT_DECKS = [0, 1, 2, 8, 12];
const FANS = [3, 6, 9, 14, 17];

const DECK = 6;
const PLATE = 32;

const fromKeel = (x: number): number => (x < 120 ? 119 - x : x - 120);

function outline(y: number, widths: readonly number[]): number {
  const section = Math.floor(y / SECTION);
  // The prow comes only once: later laps begin as the last one ended.
  const at = (index: number): number =>
    widths[index < 1 ? 0 : index % widths.length || widths.length - 1] as number;
  const from = at(section);
  const to = at(section + 1);
  const bend = Math.abs(to - from);
  return lerp(to, from, Math.min(1, (SECTION - (y % SECTION)) / bend));
}

/** Plates are halved at random, twice, and each is plain or carries one fitting. */
function plating(brush: Brush, x: number, out: number): void {
  const { y } = brush;
  const column = out + 12;
  const split = grain(column >> 5, y >> 5);
  const width = split < 0.45 ? PLATE / 2 : PLATE;
  const depth = fraction(split * 8) < 0.5 ? PLATE / 2 : PLATE;
  const across = column % width;
  const up = y % depth;
  const luck = grain(column - across, y - up + 3);
  const fromEdge = Math.min(across, up, width - across, depth - up);
  const fromCentre = octagon(across - width / 2, up - depth / 2);
  const tone = 3 + Math.floor(fraction(luck * 16) * 2);
  if (fromEdge === 0) brush.dot(x, STEEL, 2, DECK - 0.8);
  else if (luck < 0.14 && fromEdge > 3) brush.dot(x, STEEL, up & 1 ? 1 : 4, DECK);
  else if (luck > 0.86 && fromEdge > 2) {
    const lit = up === 4 && across % 3 > 0 && fromEdge > 3;
    brush.dot(x, lit ? AMBER : STEEL, lit ? 6 : up < 7 ? 2 : 5, DECK + 5);
  } else if (luck > 0.76 && width === depth && fromCentre < width / 2 - 3) {
    brush.dot(x, fromCentre < 2 ? NEON : STEEL, 4, DECK + Math.min(3, width / 2 - 2 - fromCentre));
  } else if (luck > 0.14 && luck < 0.22) brush.dot(x, RUST, (across + up) & 8 ? 2 : 1, DECK);
  else brush.dot(x, STEEL, across % 26 === 3 && up % 10 === 3 ? tone + 2 : tone, DECK);
}

/** A trench of pipes, with power pulsing up the middle. */
function trench(brush: Brush, x: number, out: number): void {
  const { y } = brush;
  if (out > 17) brush.dot(x, STEEL, 5, DECK + 1);
  else if (y % 64 < 7) brush.dot(x, STEEL, 4, DECK);
  else if (out < 2) brush.dot(x, NEON, 4 - out, 3, blink(y / 128));
  else if (out < 5) brush.dot(x, NEON, 1, 2);
  else brush.dot(x, out < 11 ? RUST : STEEL, y % 16 ? 2.5 : 4, 2 + Math.sin((((out - 5) % 6) + 0.5) / 2) * 2);
}

function flightDeck(brush: Brush, x: number, out: number): void {
  const { y } = brush;
  if (out === 33 && y % 16 < 2) brush.dot(x, AMBER, 8, DECK, blink(y / 160));
  else if (out > 30) brush.dot(x, STEEL, 4, DECK);
  else if (out === 28 || (out < 14 && (y + out) % 80 < 5)) brush.dot(x, BRASS, 4, DECK);
  else brush.dot(x, STEEL, y % 40 ? 2 + grain(x, y >> 4) * 0.6 : 1, DECK);
}

/** The blades seem to turn because the light runs round them. */
function fan(brush: Brush, x: number, across: number, up: number): void {
  const radius = length(across, up);
  const turn = Math.atan2(up, across) / (2 * Math.PI) + 1 + radius / 240;
  const blade = fraction(turn * 12);
  if (radius > 32) brush.dot(x, radius < 35 && blade < 0.5 ? BRASS : STEEL, 4, DECK + 3);
  else if (radius < 9) brush.dot(x, radius < 3 ? RUST : STEEL, 4, DECK + Math.sqrt(81 - radius * radius) / 2);
  else if (blade < 0.25 && radius < 30) brush.dot(x, AIR, 0);
  else brush.dot(x, STEEL, 1.5 + blade * 4, DECK - 1, ripple(turn * 3));
}

/** How far into its landmark the reactor's middle is, in px. */
const CORE = 130;

/** A stepped pit, with conduits that run out from the core. */
function reactor(brush: Brush, x: number, out: number, stretch: Stretch): void {
  const up = stretch.up - CORE;
  const radius = length(out, up);
  const ring = octagon(out, up) * 0.68;
  const spoke = Math.min(out, Math.abs(up), Math.abs(out - Math.abs(up)) * Math.SQRT1_2);
  if (ring >= 77) hull(brush, x, out);
  else if (spoke < 1 && ring < 70) brush.dot(x, NEON, 6, DECK + 3, blink(radius / 60));
  else if (spoke < 5 || radius < 32) brush.dot(x, STEEL, 5, DECK + 3);
  else if (ring > 72) brush.dot(x, (x + up) & 4 ? BRASS : STEEL, 3, DECK + 3);
  else if (ring > 42) brush.dot(x, STEEL, 3, DECK - 4 + Math.floor((ring - 42) / 10) * 2);
  else brush.dot(x, NEON, Math.floor(radius) & 2 ? 1 : 3, 2, ripple(radius / 14));
}

function hull(brush: Brush, x: number, out: number): void {
  if (out < 20) trench(brush, x, out);
  else plating(brush, x, out);
}

/** A pale runway on each side of the keel, with bars across each end and lights that run down its edges. */
function runways(brush: Brush, x: number, out: number, { up, length: depth }: Stretch): void {
  const { y } = brush;
  const across = Math.abs(out - 55.5);
  const fromEnd = Math.min(up, depth - up);
  const isMarked = fromEnd > 44 ? across < 1 && y % 28 < 16 : fromEnd > 16 && fromEnd < 36 && across % 8 < 4;
  const skid = across > 8 && across < 28 ? grain(x, y >> 5) * 0.9 : 0;
  if (out > 100) plating(brush, x, out);
  else if (out < 11) trench(brush, x, out * 1.9);
  else if (across > 41 && y % 14 < 2) brush.dot(x, AMBER, 8, DECK, blink(y / 140));
  else if (across > 39) brush.dot(x, (y + out) & 8 ? BRASS : STEEL, 2.5, DECK);
  else if (isMarked || across > 37) brush.dot(x, CONCRETE, 6.5, DECK);
  else brush.dot(x, CONCRETE, y % 40 ? 3 - skid : 2, DECK);
}

/** A trench as wide as the screen: ribbed walls that step down to a floor of pipes and running lights. */
function greatTrench(brush: Brush, x: number, out: number): void {
  const { y } = brush;
  const wall = out - 84;
  if (wall > 26) brush.dot(x, wall < 29 ? RUST : STEEL, 4, DECK + 12);
  else if (wall >= 0 && y % 48 < 6) brush.dot(x, STEEL, 4.5, 4 + wall / 2);
  else if (wall % 9 === 4 && y % 6 < 3) brush.dot(x, AMBER, 3 + wall / 8, wall / 2, blink(y / 300));
  else if (wall >= 0) brush.dot(x, STEEL, 1.5 + Math.floor(wall / 9), wall / 2);
  else if (out < 20) trench(brush, x, out);
  else if (out % 32 === 14) brush.dot(x, NEON, y % 48 < 30 ? 5 : 1, 0, blink(y / 240));
  else if (y % 48 < 3) brush.dot(x, STEEL, 3, 1);
  else brush.dot(x, out > 56 && out < 70 ? RUST : STEEL, 1.4, Math.abs((out % 7) - 3) / 3);
}

const WORKS = Object.entries({ runways, trench: greatTrench, reactor });
/** A landmark lies between two striped bulkheads this deep, in px. */
const BULKHEAD = 9;

/** Paints a row of a landmark, if it is one. */
function works(brush: Brush): boolean {
  for (const [name, paint] of WORKS) {
    const stretch = brush.landmark(name);
    if (!stretch) continue;
    const fromEnd = Math.min(stretch.up, stretch.length - 1 - stretch.up);
    for (let x = 0; x < WIDTH; x++) {
      const isStripe = fromEnd > 1 && fromEnd < BULKHEAD - 2 && (x + brush.y) & 8;
      if (fromEnd < BULKHEAD) brush.dot(x, isStripe ? BRASS : STEEL, 3, DECK + 4);
      else paint(brush, x, fromKeel(x), stretch);
    }
    return true;
  }
  return false;
}

/** One pixel of a lattice girder, `across` px from its middle; in its holes the pixel is left as it was. */
function girder(brush: Brush, x: number, across: number, distance: number): void {
  const chord = Math.abs(across) > 4;
  if (Math.abs(across) > 6 || !(chord || Math.abs(Math.abs((distance % 20) - 10) - 5 - across) < 1.5)) return;
  brush.dot(x, RUST, chord ? 3 : 1, 3);
}

function gap(brush: Brush, x: number, out: number, isBridged: boolean): void {
  const { y } = brush;
  brush.dot(x, AIR, 0);
  if (isBridged) {
    girder(brush, x, (y % 64) - 32, out);
    if (out < 9) brush.dot(x, out > 6 ? RUST : STEEL, out > 6 ? 3 : 1 + (y % 3), out > 6 ? 5 : 4);
  }
  // A deck in mid-air hangs from a girder that crosses the whole screen.
  for (const site of brush.sites) girder(brush, x, y - siteY(site), out);
}

const always = (): boolean => true;

function sections(brush: Brush): void {
  const { y } = brush;
  const section = Math.floor((y % LAP) / SECTION);
  const up = (y % SECTION) - SECTION / 2 + 40;
  const outer = outline(y, OUTER);
  const inner = outline(y, INNER);
  const hasFans = FANS.includes(section);

  const hasDeck = FLIGHT_DECKS.includes(section);
  for (let x = 0; x < WIDTH; x++) {
    const out = fromKeel(x);
    const aboard = Math.min(outer - out, out - inner);
    if (aboard < 0) gap(brush, x, out, out < inner);
    else if (aboard < 2) brush.dot(x, STEEL, 2, DECK - 1);
    else if (aboard < 4 && y % 20 < 2) brush.dot(x, NEON, 8, DECK + 2, blink(y / 200));
    else if (aboard < 7) brush.dot(x, aboard < 5 ? STEEL : RUST, aboard < 5 ? 5 : 3, DECK + 2);
    else if (hasFans && length(out - 72, up) < 38) fan(brush, x, x - (x < 120 ? 47 : 192), up);
    else if (hasDeck && out < 36) flightDeck(brush, x, out);
    else hull(brush, x, out);
  }
}

export function fortress(brush: Brush): void {
  if (!works(brush)) sections(brush);
  platforms(brush, STEEL, DECK + 2, always);
}
