/** Writes patterns in seconds, px a second and degrees. All that this file exports is public, as `patterns`. */
import { TICKS_PER_SECOND } from "../field.ts";
import { check, checkFields, oneOf } from "../validation.ts";
import { compile } from "./compile.ts";
import { LIMITS } from "./limits.ts";
import {
  type Amount,
  DIRECTION_TYPES,
  type Direction,
  type Figure,
  type Pattern,
  PLAIN_SHAPES,
  type PlainShape,
  type Speed,
  type Step,
} from "./pattern.ts";

/** A number, its values at no threat and at full threat, or a formula such as `"180 + 40 * sin($beat * 20)"`. */
export type Value = number | readonly [calm: number, fierce: number] | string;

/** At most one of the keys. */
type OneOf<Key extends string> = {
  [Chosen in Key]: { [Each in Key]?: Each extends Chosen ? Value : never };
}[Key];

/**
 * Degrees clockwise: from the line to the player (`aim`), from straight up (`absolute`, so 180 is down), from
 * its own course (`relative`), or from the last shot (`sequence`). With none of them, it is at the player.
 */
export type Heading = OneOf<Direction["type"]>;

export type Shot = Heading & {
  /** px a second, 60 by default: in all, more than its own speed, or more than the last shot's. */
  speed?: Value | { relative: Value } | { sequence: Value };
  /** Where it starts, in px right of and below what fires it. */
  x?: Value;
  y?: Value;
  /** The look of a bullet that flies straight. Any other's follows from what it does. */
  look?: PlainShape;
  /** The bullet's own script. */
  does?: Step[];
};

const SHOT_KEYS = [...DIRECTION_TYPES, "speed", "x", "y", "look", "does"];

function amount(value: Value): Amount {
  if (typeof value !== "object") return value;
  return `${value[0]} + ${value[1] - value[0]} * $rank`;
}

function scaled(value: Value, factor: number, plus = 0): Amount {
  return typeof value === "number" ? value * factor + plus : `(${amount(value)}) * ${factor} + ${plus}`;
}

// A script drops the fraction from a count, so adding a half rounds it.
const whole = (value: Value): Amount => (Number.isInteger(value) ? amount(value) : scaled(value, 1, 0.5));
const inTicks = (seconds: Value): Amount => scaled(seconds, TICKS_PER_SECOND, 0.5);
const eachTick = (perSecond: Value): Amount => scaled(perSecond, 1 / TICKS_PER_SECOND);

function direction(heading: Heading): Direction {
  const [type = "aim", second] = DIRECTION_TYPES.filter((each) => heading[each] !== undefined);
  if (second) throw new RangeError(`A direction is either ${type} or ${second}, not both`);
  return { type, amount: amount(heading[type] ?? 0) };
}

function speed(value: NonNullable<Shot["speed"]>): Speed {
  if (typeof value !== "object" || Array.isArray(value))
    return { type: "absolute", amount: eachTick(value as Value) };
  const given = value as { relative?: Value; sequence?: Value };
  checkFields("speed", given, [], ["relative", "sequence"]);
  const type = "relative" in given ? "relative" : "sequence";
  return { type, amount: eachTick(given[type] as Value) };
}

function firing(shot: Shot, figure?: Figure): Step {
  const { x = 0, y = 0, look, does } = shot;
  for (const key of Object.keys(shot)) check("A shot's setting", oneOf(SHOT_KEYS), key);
  if (look) check("look", oneOf(PLAIN_SHAPES), look);
  return {
    do: "fire",
    direction: direction(shot),
    speed: speed(shot.speed ?? TICKS_PER_SECOND),
    ...(figure && { figure }),
    ...((x || y) && { offset: { x: amount(x), y: amount(y) } }),
    bullet: { ...(look && { look }), actions: does ? [does] : [] },
  };
}

/** A pattern of one script, or of several that run side by side. */
export function pattern(...scripts: Step[][]): Pattern {
  const written = { top: scripts };
  // A mistake in a formula is reported where the pattern is written.
  compile(written);
  return written;
}

/** One bullet. */
export const fire = (shot: Shot = {}): Step => firing(shot);

/** Bullets in every direction, the first along the shot's. */
export const ring = (count: Value, shot: Shot = {}): Step =>
  firing(shot, { type: "ring", count: whole(count), spacing: 0 });

/** Bullets `degrees` apart, centred on the shot's direction. */
export const fan = (count: Value, degrees: Value, shot: Shot = {}): Step =>
  firing(shot, { type: "fan", count: whole(count), spacing: amount(degrees) });

/** Bullets that fly abreast, `px` apart. */
export const row = (count: Value, px: Value, shot: Shot = {}): Step =>
  firing(shot, { type: "row", count: whole(count), spacing: amount(px) });

/** Bullets along one line, each `pxPerSecond` faster than the one before. */
export const stack = (count: Value, pxPerSecond: Value, shot: Shot = {}): Step =>
  firing(shot, { type: "stack", count: whole(count), spacing: eachTick(pxPerSecond) });

export const wait = (seconds: Value): Step => ({ do: "wait", ticks: inTicks(seconds) });

/** `times` may be `Infinity`, if the steps wait. */
export const repeat = (times: Value, steps: Step[]): Step => ({
  do: "repeat",
  times: times === Number.POSITIVE_INFINITY ? LIMITS.amount : whole(times),
  steps,
});

/** Gives `$name` a value, for the steps that follow and the bullets that they fire. */
export const set = (name: string, value: Value): Step => ({ do: "set", name, amount: amount(value) });

/** A new value each time that it is used, anywhere from `low` to `high`. */
export const random = (low: Value, high: Value): Value =>
  `(${amount(low)} + $rand * (${amount(high)} - (${amount(low)})))`;

/** Turns the short way round. Like the next three, it takes `seconds`, and the script goes on meanwhile. */
export function turn(to: OneOf<"aim" | "absolute" | "relative">, seconds: Value = 0): Step {
  for (const key of Object.keys(to)) check("turn", oneOf(DIRECTION_TYPES), key);
  return {
    do: "changeDirection",
    direction: direction(to),
    term: inTicks(seconds),
  };
}

/** Turns clockwise at a steady rate. */
export const curve = (degreesPerSecond: Value, seconds: Value): Step => ({
  do: "changeDirection",
  direction: { type: "sequence", amount: eachTick(degreesPerSecond) },
  term: inTicks(seconds),
});

/** Speeds up or slows down to a speed in px a second. */
export const accelerate = (to: Value | { relative: Value }, seconds: Value = 0): Step => ({
  do: "changeSpeed",
  speed: speed(to),
  term: inTicks(seconds),
});

/** Builds up a velocity in px a second that is added to its course, as wind or gravity would. */
export function drift(velocity: { x?: Value; y?: Value }, seconds: Value = 0): Step {
  checkFields("drift", velocity, [], ["x", "y"]);
  const { x, y } = velocity;
  return {
    do: "accel",
    ...(x !== undefined && { horizontal: speed(x) }),
    ...(y !== undefined && { vertical: speed(y) }),
    term: inTicks(seconds),
  };
}

export const vanish = (): Step => ({ do: "vanish" });
