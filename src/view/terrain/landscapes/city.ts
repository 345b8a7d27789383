/** From the suburbs over a river and a park, past the stadium, into the lights of the centre. */
import { WIDTH } from "../../../sim/internal.ts";
import { type Brush, dryAt, PAVING, REACH } from "../brush.ts";
import { water } from "../buildings.ts";
import { blink, ripple, STILL, traffic } from "../motion.ts";
import { AMBER, BLACK_WATER, GRASS, NEON, PARK, REFLECTION, ROOF, RUST, SLATE, STREET } from "../palette.ts";
import { along, canopy, fraction, grain, LAP, length, noise } from "../patterns.ts";
import { platforms } from "../platforms.ts";

/** A block is a street and then its lots. The sizes are px, and a lap is a whole number of blocks. */
const BLOCK_WIDTH = 72;
const BLOCK_DEPTH = 50;
const STREET_WIDTH = 12;
const CROSS_STREET = 10;
const LOT_DEPTH = REACH;
/** Shifts the grid so that an avenue runs up the middle of the screen. */
const GRID_SHIFT = 30;

/** How tall the city is, from 0 (houses and gardens) to 1 (towers), and the motorway's x, every 400 px. */
const SKYLINE = [0, 0.1, 0.45, 0.7, 0.6, 0.3, 0.3, 0.4, 0.3, 0.6, 0.9, 1, 1, 0.9, 0.7, 0.3];
const MOTORWAY = [260, 190, 60, -30, -30, -30, -30, -30, 20, 200, 270, 270, 270, 270, 150, -20];
/** Towers stand where the skyline is above this. */
const DOWNTOWN = 0.62;

const RIVERS = [1150, 3350, 5600];
const RIVER_HALF_WIDTH = 52;
/** Each of these fills whole blocks, from the street below it to the street above. */
const GARDENS = 1850;
const STADIUM = 2550;
const GROUNDS_HALF_DEPTH = 100;

/** How far a point is from the nearest river's bank; negative in the water. */
function fromRiver(x: number, lapY: number): number {
  let nearest = 999;
  for (const river of RIVERS) {
    const up = lapY - river;
    if (Math.abs(up) < 200) nearest = Math.abs(up + Math.sin(x / 110 + river) * 60) - RIVER_HALF_WIDTH;
  }
  return nearest;
}

const within = (lapY: number, grounds: number): boolean =>
  lapY >= grounds - GROUNDS_HALF_DEPTH + CROSS_STREET && lapY < grounds + GROUNDS_HALF_DEPTH;

/** One pixel of a street, `across` px from one kerb and `distance` px along it. */
function street(
  brush: Brush,
  x: number,
  across: number,
  width: number,
  distance: number,
  glow: number,
  height: number,
): void {
  const far = across >= width / 2;
  const fromKerb = far ? width - 1 - across : across;
  const fromLamp = length(((distance + (far ? 12 : 0)) % 25) - 12, fromKerb);
  const tone = 0.8 + glow * Math.max(0, 1 - fromLamp / 13);
  const cars = fromKerb % 4 === 3 ? traffic((far ? distance : -distance) / 70) : STILL;
  const isMarked = fromKerb === 0 || (across === width / 2 && distance & 4);
  if (fromLamp === 0) brush.dot(x, AMBER, 8, height);
  else brush.dot(x, STREET, isMarked ? tone + 1.5 : tone, height, cars);
}

function garden(brush: Brush, x: number, wooded: number): void {
  const tree = canopy(x, brush.y);
  if (tree > 4 - wooded * 3.5) brush.dot(x, PARK, 2.5 + tree / 2, PAVING + tree * 0.7);
  else brush.dot(x, PARK, 4, PAVING);
}

/** One pixel of a lot, `across` px from its left and `up` px from its bottom. Its south wall is in view. */
function building(
  brush: Brush,
  x: number,
  across: number,
  up: number,
  width: number,
  luck: number,
  skyline: number,
): void {
  const wall = 3 + 2 * Math.floor(skyline * (1 + fraction(luck * 7) * 3.4));
  const walls = fraction(luck * 13) < 0.35 ? SLATE : ROOF;
  const height = 1 + wall * 0.5;
  const fromEdge = Math.min(across - 1, width - 2 - across, up - 1 - wall, LOT_DEPTH - 2 - up);

  if (across < 1 || across > width - 2 || up < 1 || up > LOT_DEPTH - 2) brush.dot(x, ROOF, 2, PAVING);
  else if (up === wall && luck < skyline * 0.3 && Math.abs(across - width / 2) < 7)
    brush.dot(x, NEON, across % 4 ? 7 : 3, height, blink(across / 40 + luck * 9));
  else if (up <= wall) {
    const lit = up % 2 === 0 && across % 2 === 0 && grain(x >> 1, brush.y) < 0.55;
    if (lit) brush.dot(x, fraction(luck * 29) < 0.25 ? NEON : AMBER, 4 + grain(x, brush.y) * 3, height);
    else brush.dot(x, walls, 1, height);
  } else if (fromEdge === 0) brush.dot(x, walls, 4, height + 0.5);
  else if (fromEdge > 1 && grain((x >> 2) + 99, Math.floor(brush.y / 3)) < 0.16)
    brush.dot(x, walls, 5, height + 1.5);
  else brush.dot(x, walls, luck < 0.4 && across % 3 === 0 ? 2 : 3 + Math.floor(luck * 2), height);
}

/** A tower that fills half a block, `up` px from its foot: storeys of glass, a roof and a crown with a beacon. */
function tower(brush: Brush, x: number, across: number, up: number, luck: number): void {
  const wall = 14 + 2 * Math.floor(fraction(luck * 7) * 5);
  const side = Math.abs(across - 14.5);
  const crown = Math.max(side - 3, Math.abs(up - (wall + 40) / 2));
  const glass = luck < 0.5 ? NEON : AMBER;
  if (side > 13 || up < 1 || up > 38) brush.dot(x, ROOF, 1, PAVING);
  else if (up === wall) brush.dot(x, glass, 6, 12, ripple(x / 60));
  else if (up < wall) {
    const isWindow = up % 2 === 0 && side < 12 && across % 3 > 0;
    const lit = isWindow && grain(x >> 2, brush.y) < 0.6;
    brush.dot(x, lit ? glass : ROOF, (lit ? 2 : 1) + (up / wall) * 2.4, 12);
  } else if (crown < 1 && side < 1) brush.dot(x, AMBER, 8, 19, blink(luck * 5));
  else if (crown < 5) brush.dot(x, ROOF, 5, 19 - crown * Math.round(fraction(luck * 31)));
  else brush.dot(x, ROOF, side > 12 || up === 38 ? 6 : 4, 12);
}

/** A raised motorway that winds over the roofs. */
function motorway(brush: Brush): void {
  const { y } = brush;
  const left = Math.round(along(y, MOTORWAY)) - 10;
  // A column beyond the screen's edge is simply not stored.
  for (let across = 0; across < 20; across++) {
    if (across % 19 === 0) brush.dot(left + across, ROOF, 8, 10);
    else street(brush, left + across, across - 1, 18, y, 5.5, 9);
  }
}

function cottage(brush: Brush, x: number, across: number, up: number, luck: number): void {
  const column = across % 15;
  if (column < 3 || column > 12 || up < 5 || up > 14) garden(brush, x, 0.5);
  else if (up > 7) brush.dot(x, luck < 0.5 ? SLATE : ROOF, up > 10 ? 6 : 4, 4);
  else if (up === 6 && column % 3 === 1 && grain(x, brush.y) < 0.7) brush.dot(x, AMBER, 6, 4);
  else brush.dot(x, ROOF, 2, 4);
}

function lot(brush: Brush, x: number, column: number, skyline: number): void {
  const { y, lapY } = brush;
  const up = ((y % BLOCK_DEPTH) - CROSS_STREET) % LOT_DEPTH;
  const left = x - column;
  const width = grain(left, y - up) < 0.45 + (0.3 - skyline) ? 30 : 20;
  const across = column % width;
  const centre = x - across + width / 2;
  const middle = lapY - up + LOT_DEPTH / 2 - 1;
  const luck = grain(centre, y - up + 1);
  const foot = y - (y % BLOCK_DEPTH) + CROSS_STREET;
  const plot = grain(x - (column % 30), foot + 2);
  const hasTowers =
    grain(left, foot + 3) < (skyline - DOWNTOWN) * 1.7 && fromRiver(left + 30, lapY - y + foot + 20) > 40;
  if (hasTowers) tower(brush, x, column % 30, y - foot, plot);
  else if (fromRiver(centre, middle) < 20) garden(brush, x, 0.8);
  else if (!brush.hasRoom(centre, middle, width / 2)) {
    const bay = up % 19 < 6 && across % 5 === 0;
    brush.dot(x, STREET, bay ? 4 : 2, PAVING);
  } else if (skyline < 0.3 && width === 30 && luck > skyline) cottage(brush, x, across, up, luck);
  else if (Math.abs(luck - 0.6) < 0.04) garden(brush, x, 0.9);
  else building(brush, x, across, up, width, luck, skyline);
}

function stadium(brush: Brush, x: number): void {
  const across = Math.abs(x - 120);
  const up = Math.abs(brush.lapY - STADIUM - 5);
  // Its outline is a rectangle with well-rounded corners, and `out` is the distance beyond the pitch.
  const out = length(Math.max(0, across - 14), Math.max(0, up - 28)) - 20;
  if (across <= 23 && up <= 36) {
    const box = Math.max(across - 12, 25 - up) === 0;
    const line = across === 23 || up === 36 || up === 0 || box || Math.round(length(across, up)) === 8;
    brush.dot(x, GRASS, line ? 7 : (up / 6) & 1 ? 3 : 4, PAVING);
  } else if (out < 0) brush.dot(x, RUST, 3, PAVING);
  else if (out < 20) {
    const seat = grain(x, brush.y);
    const isAisle = across === 14 || up === 28 || Math.floor(out) % 7 === 0;
    const shirt = seat < 0.3 ? AMBER : NEON;
    brush.dot(x, isAisle || seat > 0.6 ? ROOF : shirt, 3, out / 3);
  } else if (out < 22) brush.dot(x, NEON, 7, 8, ripple((across + up) / 30));
  else if (out < 32) brush.dot(x, ROOF, Math.floor(out) % 5 ? 6 : 4, 9);
  else if (out < 44) brush.dot(x, STREET, 5 - (out - 32) / 3, PAVING);
  else garden(brush, x, 0.8);
}

function gardens(brush: Brush, x: number): void {
  const wander = noise(x, brush.y, 90);
  const shore = length(x - 130, brush.lapY - GARDENS) - 46 + wander * 10;
  if (shore < 0) river(brush, x, shore);
  else if (shore < 6) brush.dot(x, STREET, 6 - shore, PAVING);
  else garden(brush, x, Math.min(1, shore / 60 - wander) * (1 - dryAt(x)));
}

/** Dark water, streaked with the lights of the banks. */
function river(brush: Brush, x: number, bank: number): void {
  const { y } = brush;
  const streak = grain((x + Math.floor(grain(y, 2) * 4)) >> 2, 5);
  const shine = (1 + bank / (streak * 44)) * 6;
  if (bank > -3) brush.dot(x, x % 12 === 0 && bank > -1 ? AMBER : ROOF, 6, PAVING + 1);
  else if (streak > 0.55 && shine > 1 && y & 1) brush.dot(x, REFLECTION, 2 + shine, 0, ripple(y / 7));
  else water(brush, x, BLACK_WATER, 2.6);
}

/** Streets and cleared lots will bear a ground unit, but towers, water and landmarks need a deck built over them. */
const needsDeck = (x: number, lapY: number, radius: number): boolean =>
  along(lapY + LAP, SKYLINE) > DOWNTOWN - 0.1 ||
  Math.abs(x - along(lapY + LAP, MOTORWAY)) < radius + 10 ||
  fromRiver(x, lapY) < radius * 1.2 ||
  length(x - 130, lapY - GARDENS) < 58 + radius ||
  length(x - 120, lapY - STADIUM) < 84 + radius;

export function city(brush: Brush): void {
  const { y, lapY } = brush;
  const row = y % BLOCK_DEPTH;
  const skyline = along(y - row, SKYLINE);
  for (let x = 0; x < WIDTH; x++) {
    const column = (x + GRID_SHIFT) % BLOCK_WIDTH;
    const avenue = column < STREET_WIDTH;
    const glow = Math.abs(x - 120) < STREET_WIDTH ? 5.5 : 3 + skyline;
    const bank = fromRiver(x, lapY);
    if (within(lapY, STADIUM)) stadium(brush, x);
    else if (within(lapY, GARDENS)) gardens(brush, x);
    else if (avenue && bank < 0) street(brush, x, column, STREET_WIDTH, y, 6, 6);
    else if (bank < 0) river(brush, x, bank);
    else if (avenue && row < CROSS_STREET)
      brush.dot(x, STREET, row % 9 === 0 && x & 1 ? 6 : glow * 0.7, PAVING);
    else if (avenue) street(brush, x, column, STREET_WIDTH, y, glow, PAVING);
    else if (row < CROSS_STREET) street(brush, x, row, CROSS_STREET, x, 2.6 + skyline, PAVING);
    else lot(brush, x, column - STREET_WIDTH, skyline);
  }
  motorway(brush);
  platforms(brush, ROOF, 9, needsDeck);
}
