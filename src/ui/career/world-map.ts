/** Paints the map that missions are chosen on: the five landscapes as one coast, in the game's own ground colours. */
import { best, clamp, distance, type Landscape, lerp, type Point, range } from "../../sim/internal.ts";
import * as ground from "../../view/terrain/palette.ts";
import { dither, grain, length, noise, octagon } from "../../view/terrain/patterns.ts";

export const MAP = { width: 190, height: 120 };

const ISLANDS = { x: 25, y: 88 };
const CANYON = { x: 56, y: 42 };
const CITY = { x: 102, y: 84 };
const ARCTIC = { x: 124, y: 30 };
const FORTRESS = { x: 165, y: 76 };

const HOMES: Partial<Record<Landscape, Point>> = {
  islands: ISLANDS,
  canyon: CANYON,
  city: CITY,
  arctic: ARCTIC,
  fortress: FORTRESS,
};

/** How far a stage's button keeps from the map's edge and from the others, on one axis at least, in px of the map. */
const MARGIN = 16;
const SPACING = 32;

/**
 * A place for each stage. The first over a landscape has that part of the map. Any other has the nearest spot that is
 * clear or, on a map that is full, the clearest.
 */
export function placesOf(stages: readonly { landscape: Landscape }[]): Point[] {
  const [width, height] = [MAP.width - 2 * MARGIN, MAP.height - 2 * MARGIN];
  const spots = range(width * height).map((index) => ({
    x: MARGIN + (index % width),
    y: MARGIN + Math.floor(index / width),
  }));
  const places: Point[] = [];
  const room = ({ x, y }: Point): number =>
    Math.min(SPACING, ...places.map((place) => Math.max(Math.abs(place.x - x), Math.abs(place.y - y))));
  for (const { landscape } of stages) {
    const home = HOMES[landscape] ?? places.at(-1) ?? ISLANDS;
    const score = (spot: Point): number => room(spot) * MAP.width - distance(spot, home);
    places.push(room(home) === SPACING ? home : (best(spots, score) as Point));
  }
  return places;
}

type Paint = [ramp: ground.Ramp, tone: number];

const GRID_PX = 24;

const rough = (x: number, y: number, size: number): number =>
  noise(x, y, size) + noise(x, y, size / 2.3) / 2 + noise(x, y, size / 5) / 4;

const from = ({ x, y }: Point, toX: number, toY: number): number => length(toX - x, toY - y);

/** The sea is below 0. */
function heightAt(x: number, y: number): number {
  const mainland =
    1 - Math.min(from(CANYON, x, y + 8) / 46, from(CITY, x, y - 6) / 36, length((x - 125) / 2, y) / 30);
  const atolls = 0.1 - from(ISLANDS, x, y) / 90 + noise(x, y, 17) * 0.5;
  return Math.max(mainland + rough(x, y, 40) * 0.17, atolls);
}

const REGIONS: [Point, (x: number, y: number, height: number) => Paint][] = [
  [
    ISLANDS,
    (x, y, height) =>
      height < 0.07 ? [ground.SAND, 7] : [height < 0.2 ? ground.GRASS : ground.JUNGLE, 5 + 2 * grain(x, y)],
  ],
  [
    CANYON,
    (x, y) => {
      const gorge = Math.abs(x - 30 - y / 2 + 9 * Math.sin(y / 7));
      if (gorge < 1.2) return [ground.RIVER, 7];
      const terrace = Math.floor(2.5 * rough(x, y, 26));
      const cliff = terrace - Math.floor(2.5 * rough(x - 1, y - 1, 26));
      return gorge < 4
        ? [ground.SANDSTONE, gorge + 1]
        : [terrace > 0 ? ground.DUST : ground.SANDSTONE, 6 + 2.5 * cliff];
    },
  ],
  [
    CITY,
    (x, y) => {
      const block = grain(Math.floor(x / 5), Math.floor(y / 5));
      if (from(CITY, x, y - 6) > 17 + 16 * block) return [ground.PARK, 5 + 2 * grain(x, y)];
      if (x % 5 === 0 || y % 5 === 0) return [ground.STREET, 2 + 5 * grain(x, y)];
      return grain(x, y) > 0.88
        ? [block > 0.4 ? ground.AMBER : ground.NEON, 8]
        : [ground.ROOF, 2 + 5 * block];
    },
  ],
  [
    ARCTIC,
    (x, y, height) => [
      height < 0.1 ? ground.BLUE_ICE : ground.ICE,
      7.5 + 9 * (rough(x, y, 22) - rough(x - 1, y - 1, 22)),
    ],
  ],
];

/** It flies, so it casts a shadow on the sea. */
function fortressAt(x: number, y: number): Paint | undefined {
  const [across, down] = [x - FORTRESS.x, y - FORTRESS.y];
  const pod = octagon(Math.abs(across) - 15, Math.abs(down) - 15);
  const hull = octagon(across, down);
  const light = 5.5 - (across + down) / 14;
  if (pod < 5.5) return pod < 2 ? [ground.AMBER, 7] : [ground.STEEL, pod < 3.5 ? 1 : light + 1];
  if (hull > 19) return undefined;
  if (Math.round(hull) === 15) return (x + y) % 3 ? [ground.STEEL, 1] : [ground.NEON, 8];
  return hull > 17.5
    ? [ground.BRASS, light]
    : [ground.STEEL, light - Number(across % 6 === 0 || down % 6 === 0) * 2];
}

function paintAt(x: number, y: number): Paint {
  const fortress = fortressAt(x, y);
  if (fortress) return fortress;
  const height = heightAt(x, y);
  const [warpedX, warpedY] = [x + 7 * rough(y, x, 24), y + 7 * rough(x + 90, y, 24)];
  const [place, land] = best(REGIONS, ([at]) => -from(at, warpedX, warpedY)) as (typeof REGIONS)[number];
  if (height > 0) return land(x, y, height);
  if (place === ARCTIC && noise(x, y, 8) > 0.25 - height) return [ground.ICE, 7];
  if (height > -0.035) return [ground.FOAM, 5];
  const shadow = fortressAt(x - 3, y - 7) ? 2 : 0;
  const grid = Number(x % GRID_PX === 0 || y % GRID_PX === 0) * 0.8;
  return [ground.SEA, Math.max(2.6, 7 + 11 * height) + grid - shadow];
}

let picture: ImageData | undefined;

function paintLand(): ImageData {
  const { width, height } = MAP;
  const pixels = Uint32Array.from(range(width * height), (index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const [ramp, tone] = paintAt(x, y);
    return (ground.PALETTE[ramp + clamp(dither(tone, x, y), 0, ground.TOP_TONE)] as number) | 0xff000000;
  });
  return new ImageData(new Uint8ClampedArray(pixels.buffer), width);
}

const DOTS_A_LEG = 11;

/** The route is gold as far as the stage that has been reached. */
export function paintMap(context: CanvasRenderingContext2D, places: Point[], reached: number): void {
  picture ??= paintLand();
  context.putImageData(picture, 0, 0);
  places.slice(1).forEach((to, leg) => {
    const start = places[leg] as Point;
    for (const dot of range(DOTS_A_LEG)) {
      const x = Math.round(lerp(start.x, to.x, dot / DOTS_A_LEG));
      const y = Math.round(lerp(start.y, to.y, dot / DOTS_A_LEG));
      context.fillStyle = "#080c1c";
      context.fillRect(x - 1, y - 1, 3, 3);
      context.fillStyle = leg + 1 < reached ? "#ffd040" : "#7088b0";
      context.fillRect(x - 1, y - 1, 2, 2);
    }
  });
}
