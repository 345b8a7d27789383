import { enemy } from "softkey-squadron/testing";

/** An enemy with this mind, which stays for as long as any test needs. */
export const withMind = (mind, entry = {}) =>
  enemy({ name: "subject", hp: 100, size: [16, 16], stay: 3600, mind, ...entry });

/** An enemy that only does these things. */
export const doing = (...does) => withMind({ states: { act: { does } } });

/** One that hangs in the air and does nothing. */
export const dummy = (name, entry = {}) => withMind({ states: { idle: {} } }, { name, ...entry });

export const obstacle = (...does) =>
  withMind({ states: { stand: { does } } }, { name: "rock", role: "obstacle", size: [30, 30] });

/** A player who flies in a straight line from a point, at a velocity in px a second. */
export const cruising =
  ({ x, y }, vx, vy = 0) =>
  (seconds) => ({ x: x + vx * seconds, y: y + vy * seconds });

/** A player who waits at one point, then darts to another. */
export const darting = (from, when, to) => (seconds) => (seconds < when ? from : to);

/** A player who swings from side to side. */
export const weaving = (seconds) => ({ x: 120 + 90 * Math.sin(seconds * 1.5), y: 340 });

export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

export const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

export function deviation(values) {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}

/** How much each value is more than the one before. */
export const changes = (values) => values.slice(1).map((value, index) => value - values[index]);

export const xs = ({ path }) => path.map(({ x }) => x);
export const ys = ({ path }) => path.map(({ y }) => y);

export const between = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The direction of each of a track's steps, in degrees. */
export const courses = ({ path }) =>
  path.slice(1).map(({ x, y }, index) => (Math.atan2(y - path[index].y, x - path[index].x) * 180) / Math.PI);

/** How long each finished stay in a state lasted, in seconds. */
export function spells({ events }, state) {
  const lengths = [];
  let since = 0;
  for (const { from, seconds } of events.filter(({ type }) => type === "state")) {
    if (from === state) lengths.push(seconds - since);
    since = seconds;
  }
  return lengths;
}

/** The standard normal distribution function, by the series for its integral. */
function normalBelow(z) {
  let total = 0;
  for (let term = z, odd = 1; Math.abs(term) > 1e-12; term *= (z * z) / odd) {
    total += term;
    odd += 2;
  }
  return 0.5 + (total * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

/**
 * The Kolmogorov–Smirnov statistic √n × D of a sample against a normal distribution. For values that were
 * rounded to a `grain`, the step of the sample at each value is compared with that value's whole interval.
 */
export function kolmogorovSmirnov(sample, middle, spread, grain = 0) {
  const sorted = sample
    .map((value) => (grain ? Math.round(value / grain) * grain : value))
    .sort((a, b) => a - b);
  const gapAt = (value, rank) => Math.abs(normalBelow((value - middle) / spread) - rank / sorted.length);
  const gaps = sorted.map((value, index) =>
    Math.max(
      value === sorted[index - 1] ? 0 : gapAt(value - grain / 2, index),
      value === sorted[index + 1] ? 0 : gapAt(value + grain / 2, index + 1),
    ),
  );
  return Math.sqrt(sorted.length) * Math.max(...gaps);
}

/** A sample that really is normal has a statistic above this once in a thousand times. */
export const KS_LIMIT = 1.95;
