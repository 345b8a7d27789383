/** The enemy's record of how the player flew in a round, and the habits that it reads there. */
import { perTick, WIDTH } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import { range, sum } from "../../math/lists.ts";
import { lerp } from "../../math/scalar.ts";
import type { Point, World } from "../../world.ts";

export const SAMPLE_TICKS = 12;
/** In samples. The oldest make room. */
export const LONGEST_TRACK = 400;

/** Only time with an enemy in the air counts: a draft or a fork draws the plane where it would not go by itself. */
export function noteFlying({ tick, enemies, player }: World, track: number[]): void {
  if (tick % SAMPLE_TICKS !== 0 || enemies.length === 0 || player.respawnTicks > 0) return;
  if (track.length >= 2 * LONGEST_TRACK) track.splice(0, 2);
  track.push(Math.round(player.x), Math.round(player.y));
}

/** A coarse track has one sample in so many. */
export const COARSE = 4;

export const coarsened = (track: readonly number[]): number[] =>
  track.filter((_, index) => index % (2 * COARSE) < 2);

export const samplesIn = (track: readonly number[]): number => Math.floor(track.length / 2);

/** Where the plane was so many ticks into its track, which goes round again after its end. */
export function placeAt(track: readonly number[], tick: number): Point {
  const sample = Math.floor(tick / SAMPLE_TICKS);
  const from = 2 * (sample % samplesIn(track));
  const to = 2 * ((sample + 1) % samplesIn(track));
  const share = tick / SAMPLE_TICKS - sample;
  return {
    x: lerp(track[from] as number, track[to] as number, share),
    y: lerp(track[from + 1] as number, track[to + 1] as number, share),
  };
}

export const placesIn = (track: readonly number[]): Point[] =>
  range(samplesIn(track)).map((sample) => placeAt(track, sample * SAMPLE_TICKS));

const shareOf = (places: Point[], holds: (place: Point) => boolean): number =>
  places.filter(holds).length / places.length;

/** In px a second. */
function meanSpeed(places: Point[]): number {
  const steps = places.slice(1).map((place, index) => distance(place, places[index] as Point));
  return sum(steps) / perTick(steps.length * SAMPLE_TICKS);
}

const meanOf = (places: Point[], axis: keyof Point): number =>
  sum(places.map((place) => place[axis])) / places.length;

/** How far a spot reaches, in px. */
const SPOT = 30;

function nearTheMeanOf(places: Point[]): (place: Point) => boolean {
  const middle = { x: meanOf(places, "x"), y: meanOf(places, "y") };
  return (place) => distance(place, middle) <= SPOT;
}

/** Each is strong enough that the player would own to it. */
export const HABITS = {
  left: (places) => shareOf(places, ({ x }) => x < 0.42 * WIDTH) >= 0.7,
  right: (places) => shareOf(places, ({ x }) => x > 0.58 * WIDTH) >= 0.7,
  middle: (places) =>
    shareOf(places, ({ x }) => Math.abs(x - WIDTH / 2) < WIDTH / 6) >= 0.7 &&
    Math.abs(meanOf(places, "x") - WIDTH / 2) < WIDTH / 16,
  low: (places) => shareOf(places, ({ y }) => y > 300) >= 0.7,
  high: (places) => shareOf(places, ({ y }) => y < 260) >= 0.6,
  still: (places) => shareOf(places, nearTheMeanOf(places)) >= 0.75,
  restless: (places) => meanSpeed(places) > 85,
} satisfies Record<string, (places: Point[]) => boolean>;

export type Habit = keyof typeof HABITS;
