/** From the suburbs into the lights of the centre, along an expressway that tunnels under the landmarks. */
import { lerp, WAYS, WIDTH } from "../../../sim/terrain.ts";
import { type Brush, PAVING, REACH, type Stretch } from "../brush.ts";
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

/** How tall the city is, from 0 (houses and gardens) to 1 (towers), every 400 px. */
const SKYLINE = [0, 0.1, 0.45, 0.7, 0.6, 0.3, 0.3, 0.4, 0.3, 0.6, 0.9, 1, 1, 0.9, 0.7, 0.3];
/** Towers stand where the skyline is above this. */
const DOWNTOWN = 0.62;

const RIVERS = [1150, 3350, 5600];
const RIVER_HALF_WIDTH = 52;
/** Half the expressway's width in px: as a rule, and where it is the highway. */
const EXPRESSWAY = 13;
const HIGHWAY = 39;

/** How far a point is from the nearest river's bank; negative in the water. */
function fromRiver(x: number, lapY: number): number {
  let nearest = 999;
  for (const river of RIVERS) {
    const up = lapY - river;
    if (Math.abs(up) < 200) nearest = Math.abs(up + Math.sin(x / 110 + river) * 60) - RIVER_HALF_WIDTH;
  }
  return nearest;
}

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

/** It winds over the roofs, with a lane for every `EXPRESSWAY` px. */
function expressway(brush: Brush): void {
  const { y } = brush;
  const middle = Math.round(WAYS.city.road(y));
  const half = Math.round(lerp(EXPRESSWAY, HIGHWAY, brush.landmark("highway")?.firmness ?? 0));
  for (let across = -half; across <= half; across++) {
    const x = middle + across;
    const fromKerb = half - Math.abs(across);
    const fromLamp = length((y % 40) - 20, fromKerb - 1);
    const isDash = Math.abs(across) % (2 * EXPRESSWAY) === (half > EXPRESSWAY ? EXPRESSWAY : 0) && y % 20 < 9;
    if (fromLamp < 1.2) brush.dot(x, AMBER, 8, 21);
    else if (fromKerb < 2) brush.dot(x, ROOF, 7, 20);
    else brush.dot(x, STREET, isDash ? 6.5 : 0.9 + 4 * Math.max(0, 1 - fromLamp / 19), 20);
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

/** Dark water, streaked with the lights of the banks. */
function river(brush: Brush, x: number, bank: number): void {
  const { y } = brush;
  const streak = grain((x + Math.floor(grain(y, 2) * 4)) >> 2, 5);
  const shine = (1 + bank / (streak * 44)) * 6;
  if (bank > -3) brush.dot(x, x % 12 === 0 && bank > -1 ? AMBER : ROOF, 6, PAVING + 1);
  else if (streak > 0.55 && shine > 1 && y & 1) brush.dot(x, REFLECTION, 2 + shine, 0, ripple(y / 7));
  else water(brush, x, BLACK_WATER, 2.6);
}

function stadium(brush: Brush, x: number, { up: row, length: depth }: Stretch): void {
  const across = Math.abs(x - 120);
  const up = Math.abs(row - depth / 2);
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

/** A lake, with a wooded island right of its middle. */
function gardens(brush: Brush, x: number, { up, length: depth }: Stretch): void {
  const wander = noise(x, brush.y, 90);
  const island = 17 - length(x - 190, up - depth / 2);
  const shore = Math.max(island, length(x - 150, up - depth / 2) - 78 + wander * 10);
  if (shore < 0) river(brush, x, shore);
  else if (shore < 6) brush.dot(x, STREET, 6 - shore, PAVING);
  else garden(brush, x, Math.min(1, shore / 60 - wander));
}

/** A straight reach of the river between paved quays, with stacks of containers behind them. */
function waterfront(brush: Brush, x: number, { up, length: depth }: Stretch): void {
  const bank = Math.abs(up - depth / 2) - 44;
  const lamplight = Math.max(0, 1 - length((x % 48) - 24, bank) / 24);
  const stack = grain(Math.floor(x / 15), Math.floor(bank / 7) + (up < depth / 2 ? 0 : 9));
  if (bank < 0) river(brush, x, bank);
  else if (bank < 3) brush.dot(x, x & 4 ? AMBER : ROOF, 3 + lamplight * 3, PAVING + 1);
  else if (bank === 8 || bank === 13) brush.dot(x, ROOF, 7, PAVING);
  else if (bank >= 56 && bank < 84 && stack < 0.8 && x % 15 > 0 && bank % 7 > 0)
    brush.dot(x, stack < 0.3 ? RUST : stack < 0.55 ? NEON : ROOF, 2 + (x & 1), 3 + fraction(stack * 9) * 3);
  else brush.dot(x, STREET, (x % 12 && bank % 12 ? 1.6 : 0.8) + lamplight * 4, PAVING);
}

/** The floor of the financial district, far below: small dark blocks, and streets full of traffic. */
function towers(brush: Brush, x: number): void {
  const { y } = brush;
  const [across, up] = [(x + 2) % 30, y % 25];
  const luck = grain(x - across, y - up);
  const isWindow = up % 2 === 0 && across % 2 === 0 && grain(x, y) < 0.6;
  if (across < 4) brush.dot(x, STREET, across % 3 ? 4 : 2.5, PAVING, traffic((across & 1 ? y : -y) / 50));
  else if (up < 3) brush.dot(x, STREET, 2.5, PAVING, up === 1 ? traffic(x / 50) : STILL);
  else if (up < 7 + luck * 8)
    brush.dot(x, isWindow ? (luck < 0.4 ? NEON : AMBER) : ROOF, isWindow ? 4 : 0.5, 3);
  else brush.dot(x, luck < 0.3 ? SLATE : ROOF, 1.6 + fraction(luck * 9) * 1.6, 3 + luck * 2);
}

const DISTRICTS = Object.entries({ stadium, gardens, waterfront, towers });

/** Paints a row of a landmark, if it is one. A landmark takes only whole blocks, so that it cuts no building. */
function district(brush: Brush): boolean {
  const row = brush.y % BLOCK_DEPTH;
  for (const [name, paint] of DISTRICTS) {
    const stretch = brush.landmark(name);
    if (!stretch) continue;
    const foot = stretch.up - row;
    if (foot < 0 || foot + BLOCK_DEPTH > stretch.length) return false;
    const fromEnd =
      foot < BLOCK_DEPTH ? row : foot + 2 * BLOCK_DEPTH > stretch.length ? BLOCK_DEPTH - 1 - row : 99;
    for (let x = 0; x < WIDTH; x++) {
      if (fromEnd < CROSS_STREET) street(brush, x, fromEnd, CROSS_STREET, x, 4, PAVING);
      else paint(brush, x, stretch);
    }
    return true;
  }
  return false;
}

/** Streets and cleared lots will bear a ground unit, but towers, water and the expressway need a deck built over them. */
const needsDeck = (x: number, y: number, radius: number): boolean =>
  along(y + LAP, SKYLINE) > DOWNTOWN - 0.1 ||
  Math.abs(x - WAYS.city.road(y + LAP)) < radius + 2 * EXPRESSWAY ||
  fromRiver(x, y) < radius * 1.2;

function blocks(brush: Brush): void {
  const { y, lapY } = brush;
  const row = y % BLOCK_DEPTH;
  const skyline = along(y - row, SKYLINE);
  for (let x = 0; x < WIDTH; x++) {
    const column = (x + GRID_SHIFT) % BLOCK_WIDTH;
    const avenue = column < STREET_WIDTH;
    const glow = Math.abs(x - 120) < STREET_WIDTH ? 5.5 : 3 + skyline;
    const bank = fromRiver(x, lapY);
    if (avenue && bank < 0) street(brush, x, column, STREET_WIDTH, y, 6, 6);
    else if (bank < 0) river(brush, x, bank);
    else if (avenue && row < CROSS_STREET)
      brush.dot(x, STREET, row % 9 === 0 && x & 1 ? 6 : glow * 0.7, PAVING);
    else if (avenue) street(brush, x, column, STREET_WIDTH, y, glow, PAVING);
    else if (row < CROSS_STREET) street(brush, x, row, CROSS_STREET, x, 2.6 + skyline, PAVING);
    else lot(brush, x, column - STREET_WIDTH, skyline);
  }
}

export function city(brush: Brush): void {
  if (!district(brush)) {
    blocks(brush);
    expressway(brush);
  }
  platforms(brush, ROOF, 9, needsDeck);
}
