/** Keeps the rows that are on screen painted and lit, in a ring. */
import {
  clamp,
  HEIGHT,
  LANDSCAPES,
  type Landmark,
  type Landscape,
  type Site,
  WIDTH,
  type World,
} from "../../sim/internal.ts";
import { Brush, REACH, SHADOW, siteY } from "./brush.ts";
import { PAINTERS } from "./landscapes.ts";
import { AIR, PALETTE, TOP_TONE } from "./palette.ts";
import { dither } from "./patterns.ts";

export const RING_ROWS = 512;

/** Tones gained for each px that the ground rises towards the bottom right, and the most that a slope can add or take. */
const RELIEF = 1.1;
const STEEPEST = 2;
const SHADOW_TONES = 2;

export type Scenery = Pick<World, "landscape" | "sites"> & Partial<Pick<World, "landmarks">>;

/** The ring's rows run down the screen, as a texture's do. */
export const slotOf = (y: number): number => ~y & (RING_ROWS - 1);

/** The sines are only hashes, which give each site and landmark its own fraction. */
const siteKey = ({ x, distance, radius, ground }: Site): number =>
  Math.sin(x + distance * Math.E + radius * Math.SQRT2 + ground.length);
const landmarkKey = ({ name, distance, length }: Landmark): number =>
  Math.sin(distance + length * Math.E + name.length * Math.SQRT2 + name.charCodeAt(0));
const landscapeKey = (landscape: Landscape): number => 1 / (LANDSCAPES.indexOf(landscape) + 2);

function keyOf({ landscape, sites, landmarks = [] }: Scenery): number {
  let key = landscapeKey(landscape);
  for (const site of sites) key += siteKey(site);
  for (const landmark of landmarks) key += landmarkKey(landmark);
  return key;
}

export class Ground {
  /** The row that was lit last, as RGBA bytes. */
  readonly pixels = new Uint32Array(WIDTH);
  readonly #relief = Array.from({ length: RING_ROWS }, () => new Brush());
  /** A key sums up all that a row depends on, so one comparison notices a new landscape, scroll or site. */
  readonly #wantedKeys = new Float64Array(RING_ROWS);
  readonly #paintedKeys = new Float64Array(RING_ROWS);
  readonly #litKeys = new Float64Array(RING_ROWS);
  readonly #shadowLine = new Float32Array(WIDTH);

  /** The screen that `missing` last counted. Its rows below `first` were already up to date. */
  #screen = { key: 0, bottom: 0, first: 0, isComplete: false };

  /** Counts the rows that the screen lacks when its bottom row is `bottom`. */
  missing(scenery: Scenery, bottom: number): number {
    const key = keyOf(scenery);
    // While the same scenery scrolls on, only the rows that come in at the top need a look.
    const last = this.#screen;
    const isScrolling = last.isComplete && key === last.key && bottom >= last.bottom;
    const first = isScrolling ? Math.max(bottom, last.bottom + HEIGHT) : bottom;
    this.#updateWantedKeys(scenery, first, bottom + HEIGHT + SHADOW);
    let count = 0;
    for (let y = first; y < bottom + HEIGHT; y++) if (this.#litKeys[slotOf(y)] !== this.#lightKey(y)) count++;
    this.#screen = { key, bottom, first, isComplete: count === 0 };
    return count;
  }

  /** Works on the rows that `missing` last counted until it must stop, and says whether none is left. */
  fill(
    { landscape, sites, landmarks }: Scenery,
    bottom: number,
    onRow: (slot: number) => void,
    mustStop: (rows: number) => boolean,
  ): boolean {
    const end = bottom + HEIGHT + SHADOW;
    const { first } = this.#screen;
    let rows = 0;
    for (let y = first; y < end; y++) {
      const slot = slotOf(y);
      // A row can be lit once all the rows that may shade it are painted.
      const below = y - SHADOW;
      const needsPaint = this.#paintedKeys[slot] !== this.#wantedKeys[slot];
      const needsLight = below >= first && this.#litKeys[slotOf(below)] !== this.#lightKey(below);
      if ((needsPaint || needsLight) && mustStop(rows++)) return false;
      if (needsPaint) {
        this.#row(y).begin(y, sites, landmarks);
        PAINTERS[landscape](this.#row(y));
        this.#paintedKeys[slot] = this.#wantedKeys[slot] as number;
      }
      if (needsLight) {
        this.#light(below);
        this.#litKeys[slotOf(below)] = this.#lightKey(below);
        onRow(slotOf(below));
      }
    }
    this.#screen.isComplete = true;
    return true;
  }

  #updateWantedKeys({ landscape, sites, landmarks = [] }: Scenery, first: number, end: number): void {
    const keys = this.#wantedKeys;
    const add = (key: number, from: number, to: number): void => {
      for (let y = Math.max(first, Math.ceil(from)); y <= Math.min(to, end - 1); y++)
        (keys[slotOf(y)] as number) += key;
    };
    for (let y = first; y < end; y++) keys[slotOf(y)] = y + landscapeKey(landscape);
    for (const site of sites)
      add(siteKey(site), siteY(site) - site.radius - REACH, siteY(site) + site.radius + REACH);
    for (const mark of landmarks)
      add(landmarkKey(mark), mark.distance + HEIGHT, mark.distance + HEIGHT + mark.length - 1);
  }

  #row(y: number): Brush {
    return this.#relief[slotOf(y)] as Brush;
  }

  /** A site is longer than a shadow, so one that touches any row in between touches one of these two. */
  #lightKey(y: number): number {
    return (this.#wantedKeys[slotOf(y)] as number) + (this.#wantedKeys[slotOf(y + SHADOW)] as number);
  }

  /** The sun is at the top left, and a shadow is as long as its caster is tall. */
  #light(y: number): void {
    const { ramps, tones, heights, motions } = this.#row(y);
    const shadowLine = this.#shadowLine;
    const { pixels } = this;
    shadowLine.fill(0);
    for (let step = 1; step <= SHADOW; step++) {
      const casters = this.#row(y + step).heights;
      for (let x = step; x < casters.length; x++) {
        const top = (casters[x - step] as number) - step;
        if (top > (shadowLine[x] as number)) shadowLine[x] = top;
      }
    }
    const above = this.#row(y + 1).heights;
    for (let x = 0; x < WIDTH; x++) {
      const height = heights[x] as number;
      const slope = clamp((height - (above[x && x - 1] as number)) * RELIEF, -STEEPEST, STEEPEST);
      const light = (shadowLine[x] as number) > height + 0.4 ? -SHADOW_TONES : slope;
      const tone = clamp(dither((tones[x] as number) + light, x, y), 0, TOP_TONE);
      const ramp = ramps[x] as number;
      pixels[x] = ramp === AIR ? 0 : (PALETTE[ramp + tone] as number) | ((motions[x] as number) << 24);
    }
  }
}
