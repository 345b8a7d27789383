import * as v from "valibot";
import { clamp, lerp } from "../math/scalar.ts";
import { check, fields, isObject, isWithin, rule } from "../validation.ts";

/** A named number that shapes a behaviour. The lab's sliders and the docs' tables are made from these. */
export interface Parameter {
  about: string;
  unit: "px" | "px/s" | "s" | "/s" | "°" | "°/s" | "share" | "count";
  value: number;
  min: number;
  max: number;
}

export const PARAMETER = rule<Parameter>(
  'a parameter like px(40, "How far it goes"), with its default between its min and max',
  (input) => isObject(input) && isWithin(input.value, Number(input.min), Number(input.max)),
);

/** One value, or the values at no threat and at full threat. */
export type Scaled = number | readonly [calm: number, fierce: number];

type Maker = (value: number, about: string, limits?: { min?: number; max?: number }) => Parameter;

/** `PARAMETER` checks their values. */
const LimitsSchema = fields({ min: v.optional(v.unknown()), max: v.optional(v.unknown()) });

const inUnit =
  (unit: Parameter["unit"], min: number, max: number): Maker =>
  (value, about, limits) => {
    if (limits !== undefined) check(`parameter "${about}"`, LimitsSchema, limits);
    return { about, unit, value, min: limits?.min ?? min, max: limits?.max ?? max };
  };

export const px = inUnit("px", 0, 400);
export const pxPerSecond = inUnit("px/s", 10, 360);
export const seconds = inUnit("s", 0, 20);
export const perSecond = inUnit("/s", 0, 10);
export const degrees = inUnit("°", 0, 180);
export const degreesPerSecond = inUnit("°/s", 10, 720);
export const share = inUnit("share", 0, 1);
export const count = inUnit("count", 1, 12);

export const atSkill = (scaled: Scaled, skill: number): number =>
  typeof scaled === "number" ? scaled : lerp(scaled[0], scaled[1], skill);

/** A parameter's value for an enemy. Skill passes 1 late in Endless, so the limits apply here too. */
export function resolveParameter({ unit, min, max }: Parameter, scaled: Scaled, skill: number): number {
  const value = clamp(atSkill(scaled, skill), min, max);
  return unit === "count" ? Math.round(value) : value;
}
