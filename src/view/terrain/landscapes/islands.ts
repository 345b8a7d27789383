/** From the home airstrip past villages and a volcano. Waves lay a lagoon, an airstrip, a harbour and open sea. */

import { clamp, lerp, WIDTH } from "../../../sim/terrain.ts";
import { type Brush, dryAt, PAVING, wetAt } from "../brush.ts";
import { airfield, house, water } from "../buildings.ts";
import { ripple } from "../motion.ts";
import { AMBER, BASALT, BRASS, FOAM, GRASS, JUNGLE, RUST, SAND, SEA } from "../palette.ts";
import { along, canopy, ease, grain, length, noise, raggedRow } from "../patterns.ts";
import { harbour } from "./harbour.ts";

/** How much land each side of the screen has, every 400 px. */
const WEST = [0, 0.1, 0.7, 0.1, 1, 0.7, 0.2, 0.3, 0.8, 0.8, 0.3, 0.6, 0.4, 0.1, 0, 0.2];
const EAST = [0, 0.2, 0.4, 0.1, 0.3, 0.9, 0.8, 0.6, 0.2, 0.5, 0.9, 0.7, 0.2, 0, 0.3, 0];

/** Where there are villages, likewise. */
const SETTLED = [0, 0, 1, 0, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0];

/** Where the fixed landmarks are along the lap. */
const HOME = 200;
const VOLCANO = 2560;

const COAST_SIZE = 130;

/** Elevations, on a scale where the coast is 0 and the hills are near 1. */
const BEACH = 0.055;
const TREE_LINE = 0.15;

function elevation(x: number, y: number, lapY: number, rough: number): number {
  const outwards = x / 120 - 1;
  let level = rough * 0.75 + outwards * outwards * along(y, x < 120 ? WEST : EAST) - 0.36;
  level = lerp(level, 0.7, ease(1 - length(x - 208, lapY - VOLCANO) / 150));
  return levelled(level, x - 134, lapY - HOME, rough);
}

/** The elevation in each landmark that a wave can lay, `up` px from its middle. */
const LANDMARKS: Record<string, (x: number, up: number, rough: number) => number> = {
  lagoon(x, up, rough) {
    const out = length(x - 120, up * 0.8) + rough * 12;
    const ring = 0.1 - Math.abs(out - 96) / 90 + noise(x, up, 34) * 0.1;
    return Math.max(ring, 0.12 - out / 150, out < 96 ? -0.11 + rough * 0.08 : -0.3);
  },
  airstrip: (x, up, rough) => levelled(rough * 0.3 - 0.2, (x - 120) * 0.7, up, rough),
  harbour: (x, _up, rough) => clamp((Math.abs(x - 120) - 74) / 110, rough * 0.1 - 0.2, 0.2 + rough * 0.2),
  "open-sea": (x, _up, rough) => rough * 0.35 - 0.55 + ease((Math.abs(x - 120) - 85) / 35) * 0.42,
};

/** Raises or lowers the ground to a meadow that an airfield fits on. */
function levelled(level: number, across: number, up: number, rough: number): number {
  if (Math.abs(up) > 200) return level;
  const out = length(Math.max(0, Math.abs(across) - 20), Math.max(0, Math.abs(up) - 85));
  return lerp(level, 0.15 + rough * 0.12, ease(1.5 - out / 62 + rough * 0.5));
}

function sea(brush: Brush, x: number, level: number): void {
  const { y } = brush;
  const tone = Math.max(7.4 + level * 17, 3 + level * 2);
  if (level > -0.012) brush.dot(x, FOAM, 5.5, 0, ripple(-level * 9 + y / 90));
  else if (level > -0.07) brush.dot(x, SEA, tone, 0, ripple(level * 18 + y / 90));
  else if (level > -0.2 && noise(x, y, 17) + canopy(x, y) / 5 > 1.05) brush.dot(x, SEA, tone - 1.6);
  else water(brush, x, SEA, tone);
}

function land(brush: Brush, x: number, level: number, cleared: number): void {
  const { y, lapY } = brush;
  const fromCrater = length(x - 208, lapY - VOLCANO);
  const cone = fromCrater < 70 ? (58 - fromCrater + noise(x, y, 14) * 5) * (1 - cleared) : 0;
  const hill = PAVING + Math.max(0, level - TREE_LINE) * 34;
  const trees = canopy(x, y);
  if (level < BEACH) brush.dot(x, SAND, 4 + level * 50, (level / BEACH) * PAVING);
  else if (cone > trees * 2) {
    const gullies = noise(Math.atan2(lapY - VOLCANO, x - 208) * 40, fromCrater / 5, 11) * 2.2;
    if (cone > 48) brush.dot(x, AMBER, cone - 46, hill + 14, ripple(cone / 8));
    else brush.dot(x, cone > 45 ? RUST : BASALT, 4, hill + Math.min(cone * 0.6, 96 - cone * 1.7) + gullies);
  } else if (trees > 0 && level + trees * 0.02 > TREE_LINE + 0.06) {
    brush.dot(x, JUNGLE, 2.4 + trees * 0.4, hill + 0.6 + trees * 0.7);
  } else brush.dot(x, GRASS, 5 - level * 10 + grain(x, y) * 0.6, hill);
}

/** Huts stand wherever the shore is level, on stretches that are settled. */
function villages(brush: Brush): void {
  const y = brush.lapY - (brush.lapY % 14) + 7;
  const worldY = y + brush.y - brush.lapY;
  const place = brush.landmark();
  const isCleared = place && Math.min(y - place.y, place.y + place.length - y) > 7;
  if (isCleared || along(y, SETTLED) < 0.7) return;
  const roughness = raggedRow(worldY, COAST_SIZE);
  for (let column = 0; column < 17; column++) {
    const luck = grain(column, worldY);
    const x = column * 14 + 6 + Math.floor(luck * 4);
    const level = elevation(x, worldY, y, roughness[x] as number);
    if (level > 0.08 && level < 0.22 && luck < 0.6)
      house(brush, x, y, luck < 0.3 ? 8 : 6, luck < 0.3 ? 6 : 8, column % 3 ? RUST : BRASS);
  }
}

export function islands(brush: Brush): void {
  const { y, lapY } = brush;
  const roughness = raggedRow(y, COAST_SIZE);
  const place = brush.landmark();
  const shape = place && Object.hasOwn(LANDMARKS, place.name) && LANDMARKS[place.name];
  const firmness = shape ? place.firmness : 0;
  for (let x = 0; x < WIDTH; x++) {
    const dry = dryAt(x);
    const wet = wetAt(x);
    const rough = roughness[x] as number;
    let level = elevation(x, y, lapY, rough);
    if (shape) level = lerp(level, shape(x, place.up - place.length / 2, rough), firmness);
    if (dry + wet > 0) {
      const uneven = noise(x, y, 30) * 0.08;
      level = lerp(lerp(level, Math.min(level, uneven - 0.25), wet), uneven + 0.12, dry);
    }
    if (level < 0) sea(brush, x, level);
    else land(brush, x, level, Math.max(dry, wet, firmness));
  }
  villages(brush);
  if (!place) airfield(brush, 120, HOME);
  if (place?.name === "harbour") harbour(brush, place.y);
  if (place?.name === "airstrip") airfield(brush, 104, place.y + place.length / 2);
}
