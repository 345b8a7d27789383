/**
 * A landscape is painted one row at a time, as a relief model: each pixel has a material, a tone and a height.
 * x runs right and y runs up the screen, from the bottom edge at the start of the stage.
 */
import { clamp, HEIGHT, type Landmark, SITE_LEAD, type Site, WIDTH } from "../../sim/terrain.ts";
import { STILL } from "./motion.ts";
import type { Ramp } from "./palette.ts";
import { ease, LAP, length, noise } from "./patterns.ts";

/** The longest shadow in px, and so how far the relief must be known beyond the top of the screen. */
export const SHADOW = 10;
/** How many rows beyond its edge a site may change: its lead, less the shadow and a row at each end for rounding. */
export const REACH = SITE_LEAD - SHADOW - 2;

/** The height of level dry ground, in px above the water. */
export const PAVING = 1;

export const siteY = (site: Site): number => Math.round(site.distance) + HEIGHT;

/** How firmly land sites, and water sites, claim each pixel of the row being painted: 1 inside one, 0 far from any. */
const dryness = new Float32Array(WIDTH);
const wetness = new Float32Array(WIDTH);
export const dryAt = (x: number): number => dryness[x] as number;
export const wetAt = (x: number): number => wetness[x] as number;

/** A claim fades within `REACH` rows. Sideways there is no limit, so it spreads in uneven lobes and is no disc. */
function claim(site: Site, y: number, firmness: Float32Array): void {
  const up = y - siteY(site);
  if (Math.abs(up) >= site.radius + REACH) return;
  for (let x = 0; x < WIDTH; x++) {
    const squeeze = 0.68 + 0.3 * noise(x < site.x ? 0 : 500, y, 70);
    const share = clamp(1 - (length((x - site.x) * squeeze, up) - site.radius) / REACH, 0, 1);
    firmness[x] = Math.max(firmness[x] as number, ease(share + share * (1 - share) * noise(x, y, 26) * 1.3));
  }
}

/** Land wins where two claims meet, but it may not spread into the water that a boat needs. */
function isOnlyWaterSite(sites: readonly Site[], x: number, y: number): boolean {
  const here = sites.filter((site) => length(x - site.x, y - siteY(site)) <= site.radius);
  return here.length > 0 && here.every(({ ground }) => ground === "water");
}

const isFree = (x: number, height: number): boolean => wetAt(x) < 0.4 && (height <= PAVING || dryAt(x) < 1);

/** A landmark, as the row being painted meets it. A painter changes no row outside it. */
export interface Stretch {
  name: string;
  /** The `lapY` of its near end, and how far beyond that this row is. */
  y: number;
  up: number;
  length: number;
  /** How far it has replaced the country round it: 0 at each end, and 1 from `BLEND` px in. */
  firmness: number;
}

const BLEND = 60;

export type Painter = (brush: Brush) => void;

/** Shapes are given whole, by their centres, and the brush paints the slice that crosses its row. */
export class Brush {
  y = 0;
  /** `y` within the lap, by which landmarks are placed. */
  lapY = 0;
  /** The height of the ground that boxes and domes stand on. */
  lift = 0;
  sites: readonly Site[] = [];
  #landmarks: readonly Landmark[] = [];
  readonly ramps = new Uint8Array(WIDTH);
  readonly tones = new Float32Array(WIDTH);
  readonly heights = new Float32Array(WIDTH);
  readonly motions = new Uint8Array(WIDTH);

  begin(y: number, sites: readonly Site[], landmarks: readonly Landmark[] = []): void {
    this.#landmarks = landmarks;
    this.y = y;
    this.lapY = y % LAP;
    this.sites = sites;
    dryness.fill(0);
    wetness.fill(0);
    for (const site of sites) claim(site, y, site.ground === "land" ? dryness : wetness);
    for (let x = 0; x < WIDTH; x++) {
      if (dryAt(x) > 0 && wetAt(x) === 1 && isOnlyWaterSite(sites, x, y)) dryness[x] = 0;
      if (dryAt(x) === 1) wetness[x] = 0;
    }
  }

  /** The landmark of this name, if the row crosses one. With no name, any landmark. */
  landmark(name?: string): Stretch | undefined {
    for (const { name: its, distance, length } of this.#landmarks) {
      const up = this.y - distance - HEIGHT;
      if (up < 0 || up >= length || (name && its !== name)) continue;
      return { name: its, y: this.lapY - up, up, length, firmness: ease(Math.min(up, length - up) / BLEND) };
    }
    return undefined;
  }

  dot(x: number, ramp: Ramp, tone: number, height = 0, motion = STILL): void {
    this.ramps[x] = ramp;
    this.tones[x] = tone;
    this.heights[x] = height;
    this.motions[x] = motion;
  }

  /** Whether a thing at most `REACH` px long crosses this row with no site in its way. It is painted whole or not at all. */
  hasRoom(x: number, lapY: number, halfWidth: number): boolean {
    const up = lapY - this.lapY;
    if (up <= -REACH / 2 || up > REACH / 2) return false;
    for (const site of this.sites) {
      const margin = site.ground === "water" ? site.radius : 0;
      const across = Math.max(0, Math.abs(x - site.x) - halfWidth - margin);
      const along = Math.max(0, Math.abs(this.y + up - siteY(site)) - REACH / 2);
      if (length(across, along) < site.radius) return false;
    }
    return true;
  }

  /** A level block. It gives way to a water site, and to a land site too unless it is flat paving. */
  box(
    x: number,
    lapY: number,
    width: number,
    depth: number,
    ramp: Ramp,
    tone: number,
    height: number,
    motion = STILL,
  ): void {
    const row = this.lapY - lapY + (depth >> 1);
    if (row < 0 || row >= depth) return;
    const left = x - (width >> 1);
    for (let column = left; column < left + width; column++) {
      if (isFree(column, height)) this.dot(column, ramp, tone, this.lift + height, motion);
    }
  }

  /** A round thing whose top swells by `bulge` px at its centre. */
  dome(x: number, lapY: number, radius: number, ramp: Ramp, tone: number, height: number, bulge = 0): void {
    const square = radius * radius - (this.lapY - lapY) ** 2;
    if (square <= 0) return;
    const half = Math.floor(Math.sqrt(square));
    for (let across = -half; across <= half; across++) {
      const swell = (Math.sqrt(Math.max(0, square - across * across)) / radius) * bulge;
      if (isFree(x + across, height)) this.dot(x + across, ramp, tone, this.lift + height + swell);
    }
  }
}
