/** From dunes and pyramids up a river gorge, under bridges and over a dam. Waves lay a narrow gorge, a great bridge and a railway. */
import { lerp, sideOf, WAYS, WIDTH } from "../../../sim/terrain.ts";
import { type Brush, dryAt, PAVING, REACH, type Stretch, siteY, wetAt } from "../brush.ts";
import { water } from "../buildings.ts";
import { ripple, STILL, traffic } from "../motion.ts";
import {
  BASALT,
  BRASS,
  CONCRETE,
  DUST,
  FOAM,
  RIVER,
  RUST,
  SAND,
  SANDSTONE,
  SCRUB,
  STEEL,
} from "../palette.ts";
import { along, canopy, ease, fraction, grain, length, noise, raggedRow } from "../patterns.ts";

/** Every 400 px: the valley floor's half-width, and how deep the sand lies. */
const VALLEY = [220, 190, 70, 42, 60, 95, 50, 36, 60, 60, 190, 200, 70, 90, 120, 170];
const DUNES = [1, 1, 0.4, 0.3, 0.3, 0.4, 0.2, 0.2, 0.3, 0.5, 0.2, 0.2, 0.6, 0.8, 1, 1];

const PYRAMIDS = 440;
const BRIDGES = [980, 1560, 2440, 3640, 4840];
const DAM = 2900;
const RESERVOIR_LENGTH = 420;
/** Over water the road is wider, so that no wheel hangs off it. This is half its width, in px. */
const CAUSEWAY = 11;
/** The length of the mound at each end of the railway, in px. */
const TUNNEL = 40;

/** The walls rise in steps: each is this far from the last, and this high, in px. */
const TERRACE = 24;
const CLIFF = 9;

const { river: riverX, road: roadX, rail: railX } = WAYS.canyon;

/** `depth` is how far into the rock the pixel lies. */
function rock(brush: Brush, x: number, depth: number): void {
  const { y } = brush;
  const step = Math.min(3, Math.floor(depth / TERRACE));
  const face = (depth - step * TERRACE) / 9;
  const height = PAVING + (step + Math.min(1, face)) * CLIFF;
  if (face < 1) brush.dot(x, SANDSTONE, 3 + (Math.floor(face * 5) & 1), height + noise(x, y, 6) * 0.8);
  else {
    const tone = (step & 1 ? 3.6 : 4.8) + grain(x >> 1, y) * 0.6;
    brush.dot(x, step & 1 ? DUST : SANDSTONE, tone, height);
  }
}

function floor(brush: Brush, x: number, bank: number, dunes: number, rough: number, cleared: number): void {
  const { y } = brush;
  const bush = canopy(x, y) * (1 - cleared);
  if (bank < 2) brush.dot(x, SAND, 3 + bank, bank / 2);
  else if (bush > Math.min(1.4 + bank / 5 + rough * 4, 4.2 + dunes / 2 - rough))
    brush.dot(x, SCRUB, 2.5 + bush / 3, PAVING + bush * 0.6);
  else {
    // A dune climbs slowly from the bottom left and drops steeply behind its crest.
    const phase = fraction(y / 38 + x / 90 + noise(x, y, 90) * 0.45);
    const dune = Math.min(phase / 0.3, (1 - phase) / 0.7) * dunes * Math.min(1, bank / 30);
    brush.dot(x, DUST, 4 + rough * 1.3 + grain(x, y) * 0.35 + dune, PAVING + dune * 9);
  }
}

function pyramid(brush: Brush, x: number, y: number, half: number): void {
  const up = Math.abs(brush.lapY - y);
  if (up >= half) return;
  for (let across = 1 - half; across < half; across++) {
    const level = half - Math.max(Math.abs(across), up);
    brush.box(x + across, y, 1, half * 2, DUST, level % 3 ? 5 : 4, 5 + level * 1.1);
  }
}

/** A road across the whole screen, on a steel truss where it crosses the river. */
function bridge(brush: Brush, y: number): void {
  const up = brush.lapY - y;
  if (Math.abs(up) > 7) return;
  const river = riverX(y + brush.y - brush.lapY);
  for (let x = 0; x < WIDTH; x++) {
    const span = Math.abs(x - river) < 34 && dryAt(x) < 1;
    const height = Math.max(brush.heights[x] as number, span ? 8 : PAVING);
    const girder = Math.abs(up) === 6 || Math.abs((x % 24) - 12) === up + 6;
    if (wetAt(x) === 1) continue;
    if (span && girder) brush.dot(x, RUST, 6, height + 1);
    else if (Math.abs(up) < 6) lane(brush, x, up, x, height);
  }
}

/** One pixel of a road, `across` px from its centre line and `distance` px along it. */
function lane(brush: Brush, x: number, across: number, distance: number, height: number): void {
  if (across === 0 && distance & 4) brush.dot(x, BRASS, 6, height);
  else if (Math.abs(across) > 4) brush.dot(x, SAND, 4, height);
  else brush.dot(x, BASALT, 3, height, Math.abs(across) === 2 ? traffic((across * distance) / 256) : STILL);
}

/** The abutments of the bridge that can be shot down, and the road to them. Its four spans are scenery. */
function abutments(brush: Brush, { y, up, length }: Stretch): void {
  const fromBridge = up - length / 2;
  if (Math.abs(fromBridge) > 15) return;
  const middle = Math.round(riverX(brush.y - fromBridge)) - 11;
  for (let x = 0; x < WIDTH; x++) {
    if (Math.abs(x - middle) > 44 && Math.abs(fromBridge) < 8) lane(brush, x, fromBridge * 0.6, x, 3);
  }
  for (const side of [-1, 1]) brush.box(middle + side * 49, y + length / 2, 10, 30, CONCRETE, 6, 5);
  for (const pier of [-22, 0, 22]) brush.box(middle + pier, y + length / 2, 6, 30, CONCRETE, 5, 4);
}

/** A single track on its ballast, with telegraph poles beside it. It runs from one tunnel to another. */
function railway(brush: Brush, { up, length }: Stretch): void {
  const { y } = brush;
  const fromEnd = Math.min(up, length - up);
  const middle = Math.round(railX(y));
  for (let across = -14; across <= 14; across++) {
    const x = middle + across;
    const out = Math.abs(across);
    if (fromEnd < TUNNEL) {
      const mound = Math.sqrt(Math.max(0, (fromEnd / TUNNEL) * 225 - across * across));
      if (mound > 0) brush.dot(x, fromEnd > TUNNEL - 5 ? CONCRETE : SANDSTONE, 5, 2 + mound * 0.6);
    } else if (out === 5) brush.dot(x, STEEL, 8, PAVING + 0.5);
    else if (out < 9 && y % 5 < 2) brush.dot(x, RUST, 2, PAVING);
    else if (out < 11) brush.dot(x, BASALT, 4.5 + grain(x, y), PAVING);
    else if (across > 11 && y % 48 === 0) brush.dot(x, RUST, 3, 9);
  }
}

/** How far a pixel is from the water, given its distance if no site were near. The river bends round a site in its way. */
function divert(brush: Brush, x: number, river: number, bank: number): number {
  let diverted = bank;
  let clear = REACH;
  for (const site of brush.sites) {
    const up = brush.y - siteY(site);
    if (site.ground === "water" || Math.abs(up) >= site.radius + REACH) continue;
    const gap = length(x - site.x, up) - site.radius;
    if (gap >= REACH) continue;
    const aside = riverX(siteY(site)) - site.x;
    // The shores wander, so that the bend is no arc of a circle.
    const wander = noise(x, brush.y, 44) + 1;
    clear = Math.min(clear, gap - 1 - wander * 3);
    if (Math.abs(aside) > site.radius + 8) continue;
    diverted = Math.min(diverted, Math.max(gap - 17 - wander * 1.5, (river - x) * sideOf(aside) - 8));
  }
  // The last term rounds off the points where the two shores meet.
  return Math.max(diverted, -clear) + ease(1 - Math.abs(diverted + clear) / 9) * 2;
}

/** 1 in wild country, falling to 0 within `reach` px of a landmark that needs level ground. */
const wildness = (lapY: number, landmark: number, reach: number): number =>
  ease((Math.abs(lapY - landmark) - reach) / 70);

export function canyon(brush: Brush): void {
  const { y, lapY } = brush;
  const river = riverX(y);
  const road = Math.round(roadX(y));
  const place = brush.landmark();
  const firmness = place?.firmness ?? 0;
  const share = (name: string): number => (place?.name === name ? firmness : 0);
  const [gorge, ford, plain] = [share("gorge"), share("bridge"), share("railway")];
  const valley = lerp(along(y, VALLEY), 0, gorge) + 150 * plain;
  const dunes = along(y, DUNES) * (1 - gorge);
  const flooded = ease((DAM + RESERVOIR_LENGTH - lapY) / 260) * 46 * (1 - firmness);
  const wild = wildness(lapY, PYRAMIDS, 80) * (1 - plain);
  const roughness = raggedRow(y, 115);
  for (let x = 0; x < WIDTH; x++) {
    const dry = dryAt(x);
    const wet = wetAt(x);
    const rough = roughness[x] as number;
    const fromRiver = Math.abs(x - river);
    const fromRoad = Math.abs(x - road);
    // The dam is an arch that leans into its lake.
    const pastDam = lapY - DAM + (fromRiver * fromRiver) / 170;
    const lake = pastDam > 0 ? flooded * (1 - dry) : 0;
    // It runs wide in the gorge, and wider under the bridge, where it spreads away from the road.
    const swell = (16 * gorge + (x < river ? 44 : 22) * ford) * (1 - dry);
    const shore = fromRiver - 10 - lake - swell + rough * (8 + lake / 2);
    const bank = lerp(divert(brush, x, river, shore), -12, wet);
    // Rock keeps out of the strip that holds the river and the road.
    const outside = Math.min(Math.max(river - x - 8, x - road), shore) * 2.2 - 20 + (rough - 0.5) * 16;
    const rocky = Math.max(fromRiver - valley + rough * 40, (rough - 0.2) * 80);
    const depth = lerp(Math.min(lerp(-20, rocky, wild), outside), -12, Math.max(dry, wet));
    const onDam =
      firmness < 0.3 && pastDam > -13 && pastDam <= 3 && fromRiver < 70 && fromRoad > 5 && wet < 0.8;
    if (onDam && fromRiver < 7 && pastDam < -2 && bank < 0)
      brush.dot(x, FOAM, 4 + grain(x, 0) * 3, 4, ripple(-y / 9 + grain(x, 1)));
    else if (onDam) brush.dot(x, CONCRETE, pastDam > -2 ? 6 : x % 8 ? 5 : 4, Math.min(11, 13 + pastDam));
    else if (fromRoad < (bank < 0 ? CAUSEWAY : 6) && wet < 0.5)
      lane(brush, x, x - road, y, bank < 0 ? 4 : PAVING);
    else if (bank < 0) water(brush, x, RIVER, Math.max(3.2, 6.5 + bank * 0.4));
    else if (depth > 0) rock(brush, x, depth);
    else floor(brush, x, bank, dunes * (1 - dry) * ease(fromRoad / 20 - 0.3) * ease(-depth / 14), rough, dry);
  }
  pyramid(brush, 192, PYRAMIDS, 30);
  pyramid(brush, 148, PYRAMIDS + 58, 18);
  // Boats race up the gorge, and would be drawn over a bridge.
  if (ford + gorge === 0) for (const crossing of BRIDGES) bridge(brush, crossing);
  if (place?.name === "bridge") abutments(brush, place);
  if (place?.name === "railway") railway(brush, place);
}
