/** When a gun fires: after Gaussian delays, whatever it is that it fires. */
import { reloadOf } from "../../director/mercy.ts";
import { ticks } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import { between, gaussian } from "../../math/random.ts";
import { clamp } from "../../math/scalar.ts";
import type { Enemy, World } from "../../world.ts";
import { seconds, share } from "../parameter.ts";
import { showTell } from "../tell.ts";
import { POINT_BLANK } from "./ceasefire.ts";

export const DELAY = {
  meanDelay: seconds(2, "The mean delay between volleys", { min: 0.2, max: 10 }),
  deviation: seconds(0.4, "The delay's standard deviation", { max: 3 }),
  minDelay: seconds(0.3, "The shortest delay", { min: 0.1, max: 5 }),
  proximity: share(0, "How much faster it fires with the player near: at 1, three times as often"),
  windUp: seconds(0, "How long a volley is announced", { max: 2 }),
};

export type Delay = Record<keyof typeof DELAY, number>;

export interface Countdown {
  /** Ticks until it fires. */
  wait: number;
  /** Whether it has fired since its state began. */
  fired: boolean;
  lastBeatAt: number | null;
}

/** Proximity starts to count at this distance, in px. */
const FAR = 240;

/** The bell curve is centred on the mean and only its far tail is cut, so shots do not bunch at the minimum. */
export const drawDelay = (world: World, { meanDelay, deviation, minDelay, windUp }: Delay): number =>
  ticks(Math.max(minDelay, windUp, meanDelay + deviation * gaussian(world)));

/** The first wait is only part of a delay, so that a formation does not open fire as one. */
const firstWait = (world: World, params: Delay, atOnce: boolean): number =>
  Math.max(ticks(params.windUp), atOnce ? 0 : drawDelay(world, params) * between(world, 0.15, 0.7));

/** A gun adds its own fields with `Object.assign`. After a spread, V8 would give every memory a shape of its own. */
export const startCountdown = (world: World, params: Delay, atOnce = false): Countdown => ({
  wait: firstWait(world, params, atOnce),
  fired: false,
  lastBeatAt: null,
});

/** A state that ends before its gun has fired keeps the countdown, or a short one would never fire at all. */
export const resumeCountdown = (
  world: World,
  params: Delay,
  before: Countdown,
  atOnce = false,
): Countdown => ({
  wait: before.fired ? firstWait(world, params, atOnce) : Math.max(ticks(params.windUp), before.wait),
  fired: false,
  lastBeatAt: before.lastBeatAt,
});

function proximityBoost(self: Enemy, { player }: World, proximity: number): number {
  if (proximity === 0) return 1;
  return 1 + 2 * proximity * clamp((FAR - distance(self, player)) / (FAR - POINT_BLANK), 0, 1);
}

/** One tick of the wait for a volley, with its wind-up. True when it is over. */
export function countDown(self: Enemy, world: World, params: Delay, countdown: Countdown): boolean {
  const windUp = ticks(params.windUp);
  // Proximity hurries the wait and mercy slows it, but neither changes the wind-up.
  countdown.wait -=
    countdown.wait > windUp ? proximityBoost(self, world, params.proximity) * reloadOf(self.mercy) : 1;
  if (countdown.wait < windUp && params.windUp > 0) showTell(self, world, "charge", 0.1);
  return countdown.wait <= 0;
}

export function reportBeat(
  { id, kind, x, y }: Enemy,
  world: World,
  countdown: Countdown,
  volley: { gun: string; beat: number; bullets: number },
): void {
  const gap = countdown.lastBeatAt === null ? null : world.tick - countdown.lastBeatAt;
  world.events.push({ type: "volley", id, kind, x, y, ...volley, gap });
  countdown.fired = true;
  countdown.lastBeatAt = world.tick;
}
