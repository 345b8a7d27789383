/** Through pack ice into a channel between ice shelves, past bergs, in polar twilight. */
import { lerp, WAYS, WIDTH } from "../../../sim/terrain.ts";
import { type Brush, dryAt, wetAt } from "../brush.ts";
import { fuelTank, hangar, house, ship, water } from "../buildings.ts";
import { ripple } from "../motion.ts";
import { AURORA, BLACK_WATER, BLUE_ICE, CONCRETE, ICE, RUST, STEEL } from "../palette.ts";
import { along, ease, fraction, grain, noise, octagon, raggedRow } from "../patterns.ts";

/** The boss ships sail within this many px of the middle, from this row on. */
const CHANNEL_HALF_WIDTH = 65;
const CHANNEL_START = 1200;

/** Every 400 px: how far each shelf reaches in from its side in px, how much of the sea is floes, and the aurora's strength. */
const WEST = [70, 70, 10, -20, 30, 50, 20, -40, -40, 10, 62, 62, 0, -30, 20, 40];
const EAST = [40, 70, 50, 10, -30, 10, 62, 62, -20, -40, -10, 36, 44, 10, -30, 20];
const PACK = [1, 1, 0.9, 0.9, 0.7, 0.6, 0.5, 0.3, 0.2, 0.5, 0.9, 0.7, 0.5, 0.8, 0.9, 0.6];
const AURORAS = [0, 0, 0, 0.3, 0.9, 0.6, 0, 0.4, 0, 0.3, 1, 0.8, 0.4, 0.8, 0.8, 0.6];

const FLOE_SIZE = 26;
const BRASH_SIZE = 9;
/** A distance from ice at which the water no longer shows it. */
const OPEN_WATER = -9;
const BERG_SPACING = 160;

/**
 * How far in from the edge of its floe a pixel is; negative in the water between. Floes are Voronoi cells,
 * shrunk as the `cover` thins, and left out whole when their centres are within `lane` px of the middle.
 */
function floe(x: number, y: number, size: number, cover: number, lane: number): number {
  let nearest = 1e6;
  let second = 1e6;
  let luck = 0;
  let centre = 0;
  const firstColumn = Math.floor(x / size) - 1;
  const firstRow = Math.floor(y / size) - 1;
  for (let row = firstRow; row < firstRow + 3; row++) {
    for (let column = firstColumn; column < firstColumn + 3; column++) {
      const chance = grain(column, row);
      const across = (column + chance) * size - x;
      const up = (row + fraction(chance * 64)) * size - y;
      const square = across * across + up * up;
      if (square < nearest) {
        second = nearest;
        nearest = square;
        luck = chance;
        centre = x + across;
      } else if (square < second) second = square;
    }
  }
  if (Math.abs(centre - 120) < lane) return OPEN_WATER;
  return (second - nearest) / size / 2 - 0.7 - (1 - cover) * size * (0.12 + fraction(luck * 512) * 0.7);
}

/** The height of the berg that each stretch of sea has at one side: a crystal of a few flat faces. */
function berg(x: number, y: number): number {
  const stretch = Math.floor(y / BERG_SPACING);
  const luck = grain(stretch, 7);
  const across = x - (stretch & 1 ? 14 + luck * 14 : 226 - luck * 14);
  const up = (y % BERG_SPACING) - 50 - luck * 60;
  if (Math.abs(up) > 48 || Math.abs(across) > 44) return -99;
  const turn = luck - 0.5;
  const height = 17 + luck * 12 - octagon(across + up * turn, up * 0.75 - across * turn);
  return height + 3 - Math.abs(noise(x, y, 34)) * 12;
}

function shelf(brush: Brush, x: number, inland: number, rough: number): void {
  const { y } = brush;
  const drift = noise(x + y / 2, y * 2, 50);
  if (inland < 4) brush.dot(x, BLUE_ICE, 4 + grain(x >> 1, y >> 2), inland * 1.5);
  else brush.dot(x, ICE, 4.7 + rough * 1.2 + (inland < 5.5 ? 1 : 0), 6 - Math.abs(drift) * 3);
}

/** Flat sea ice, in plates with ridges where they have met. */
function iceSheet(brush: Brush, x: number, inland: number, rough: number): void {
  const edge = floe(x + rough * 14, brush.y + rough * 14, 58, 1, 0);
  if (inland < 2.5) brush.dot(x, BLUE_ICE, 6, 2);
  else if (edge < 0) brush.dot(x, BLUE_ICE, 3.4, 1.4);
  else brush.dot(x, ICE, 4.8 + rough * 1.6, 2 + Math.max(0, 2.5 - edge));
}

/** A cliff of blue ice, and above it crevasses that run the way it is about to break. */
function glacier(brush: Brush, x: number, inland: number): void {
  const crevasse = Math.abs(noise(x * 2, brush.y * 0.6, 40));
  if (inland < 11) brush.dot(x, BLUE_ICE, 2.5 + inland / 4 + grain(x >> 2, brush.y >> 1) * 1.5, inland * 1.6);
  else if (crevasse < 0.09) brush.dot(x, BLUE_ICE, 2, 15);
  else brush.dot(x, ICE, 5.4, 17 + crevasse * 5);
}

/** How far inland a point is on each landmark, given how far it is from the middle of the screen and of the lead. */
const COASTS = Object.entries<(fromMiddle: number, fromLead: number) => number>({
  icecap: () => 16,
  lead: (_, fromLead) => Math.min(16, fromLead - 27),
  glacier: (fromMiddle) => fromMiddle - 74,
  station: (fromMiddle) => fromMiddle - 26,
  anchorage: () => -30,
});

function station(brush: Brush, x: number, y: number): void {
  if (Math.abs(brush.lapY - y) > 80) return;
  brush.box(x, y, 3, 104, STEEL, 5 + (brush.y & 1), 7);
  brush.lift = 6;
  for (let hut = 0; hut < 6; hut++)
    house(brush, x + (hut & 1 ? 11 : -10), y - 20 + (hut >> 1) * 17, 14, 8, RUST);
  hangar(brush, x, y - 56, CONCRETE);
  fuelTank(brush, x - 12, y + 34);
  if (brush.hasRoom(x + 4, y + 54, 10)) brush.dome(x + 4, y + 54, 9.5, CONCRETE, 6, 2, 9);
  brush.lift = 0;
}

function settlements(brush: Brush): void {
  const base = brush.landmark("station");
  const fleet = brush.landmark("anchorage");
  if (!brush.landmark()) station(brush, 26, 330);
  if (base) {
    station(brush, 24, base.y + 150);
    station(brush, 216, base.y + 230);
  }
  for (let berth = 0; fleet && berth < 4; berth++) {
    ship(brush, berth & 1 ? 14 : 30, fleet.y + 90 + berth * 72);
    ship(brush, berth & 1 ? 210 : 226, fleet.y + 100 + berth * 68);
  }
}

/** The water glows beside ice, and out in the channel it mirrors the curtains of an aurora. */
function sea(brush: Brush, x: number, glow: number, rough: number, sway: number, brightness: number): void {
  const { y } = brush;
  const fold = fraction((x + sway) / 130);
  const aurora = (1 - fold) * (1 - fold) * ease(fold * 14) * brightness;
  if (glow > 2) brush.dot(x, BLACK_WATER, 3.4 + glow, 0, ripple(glow / 3 + y / 70));
  else if (aurora > 0.6 + glow * 2) water(brush, x, AURORA, aurora);
  else water(brush, x, BLACK_WATER, 3.6 + glow + rough * 0.9);
}

export function arctic(brush: Brush): void {
  const { y } = brush;
  const west = along(y, WEST);
  const east = along(y, EAST);
  const [landmark, coastOf] = COASTS.find(([name]) => brush.landmark(name)) ?? [];
  const firmness = brush.landmark()?.firmness ?? 0;
  const lead = WAYS.arctic.river(y);
  const pack = along(y, PACK) * (1 - firmness / 2);
  const sway = noise(0, y, 420) * 110 + noise(0, y, 110) * 12;
  const aurora = along(y, AURORAS) * (4 + grain(0, y) * 2.5);
  const opened = ease((y - CHANNEL_START + 900) / 900);
  const roughness = raggedRow(y, 80);
  for (let x = 0; x < WIDTH; x++) {
    const dry = dryAt(x);
    const wet = wetAt(x);
    const rough = roughness[x] as number;
    const fromMiddle = Math.abs(x - 120);
    const fromChannel = fromMiddle - CHANNEL_HALF_WIDTH * opened;
    const coast = (x < 120 ? west - x : east + x - WIDTH) + rough * 26;
    const wild = Math.min(coast, fromChannel - 5 + rough * 5);
    const natural = coastOf
      ? lerp(wild, coastOf(fromMiddle, Math.abs(x - lead)) + rough * 13, firmness)
      : wild;
    // A site's island stops short of the channel, unless the site itself is in it.
    const island = dry < 1 ? dry * ease(fromChannel / 6) : 1;
    const inland = lerp(lerp(natural, Math.min(natural, -14), wet), 9, island);
    const peak = Math.min(berg(x, y), fromChannel * 2) - (wet + dry + firmness) * 40;
    if (peak > (inland > 0 ? 4 : 0)) brush.dot(x, BLUE_ICE, 4.2 + peak / 20, peak * 1.5);
    else if (inland > 0) {
      // The ragged seam hides where one kind of ice gives way to the other.
      const ice = firmness > 0.5 + rough * 0.6 && landmark;
      if (ice === "glacier") glacier(brush, x, inland);
      else if (ice === "icecap" || ice === "lead") iceSheet(brush, x, inland, rough);
      else shelf(brush, x, inland, rough);
    } else {
      const fromShip = Math.min(fromChannel + (rough - opened * 3) * 3 + 6, (0.8 - wet) * 12);
      const room = Math.min(fromShip, -Math.max(inland, peak) - 2);
      const cover = pack * (1 - wet);
      const lane = CHANNEL_HALF_WIDTH * opened * 1.3;
      let edge = room > -2 ? floe(x + rough * 6, y + rough * 6, FLOE_SIZE, cover, lane) : OPEN_WATER;
      // Where there is no floe, small brash ice drifts instead.
      if (edge < -2 && room > 0) edge = floe(x, y, BRASH_SIZE, (cover + rough) * 0.4, lane - 12);
      edge = Math.min(edge, room);
      if (edge > 0) brush.dot(x, ICE, 2.6 + rough + Math.min(1.2, fromMiddle / 80), 1.4);
      else sea(brush, x, Math.max(Math.max(inland, peak) / 3 + 4, edge + 1.6, 0), rough, sway, aurora);
    }
  }
  settlements(brush);
}
