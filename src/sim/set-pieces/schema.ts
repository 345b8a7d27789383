/** The checks for a wave's `place`, and for the fields that put a squadron on the ground. */
import * as v from "valibot";
import { WIDTH } from "../field.ts";
import { fields, mismatch, numberFrom, oneOf } from "../validation.ts";
import { CARGOES } from "../waves/wave.ts";
import type { Place } from "./place.ts";
import { WAY_NAMES } from "./ways.ts";

/** Scroll speeds, in px a second. Any faster, and a slow phone could not paint the ground in time. */
const SPEED = numberFrom(15, 150);
const UP = numberFrom(0, 4000);
const LONGEST_LIST = 12;

const shortList = <Item>(each: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
  v.pipe(
    v.array(each, ({ input }) => mismatch("a list", input)),
    v.maxLength(LONGEST_LIST, ({ input }) => mismatch(`at most ${LONGEST_LIST} items`, input)),
  );

export const groundFields = (kind: v.GenericSchema<string>) => ({
  up: v.optional(UP),
  x: v.optional(numberFrom(-WIDTH, WIDTH)),
  on: v.optional(oneOf(WAY_NAMES)),
  speed: v.optional(numberFrom(-150, 150)),
  tows: v.optional(shortList(kind)),
});

export const placeSchema = (
  kind: v.GenericSchema<string>,
  text: v.GenericSchema<string>,
): v.GenericSchema<unknown, Place> =>
  fields({
    title: v.optional(text),
    hint: v.optional(text),
    speed: v.optional(SPEED),
    landmark: v.optional(fields({ name: text, length: numberFrom(120, 4000) })),
    goals: v.optional(
      shortList(
        fields({
          feat: text,
          title: text,
          destroy: shortList(kind),
          points: numberFrom(0, 1e6),
          cargo: v.optional(oneOf(CARGOES)),
        }),
      ),
    ),
    rescue: v.optional(
      fields({ x: numberFrom(0, WIDTH), up: UP, ground: oneOf(["land", "water"] as const) }),
    ),
  });
