/** Pilots that somebody else has written. */
import type * as v from "valibot";
import { check, FUNCTION, fields, type Input, isObject, mismatch, rule } from "../sim/internal.ts";
import type { Pilot } from "./pilot.ts";

export interface OwnPilot {
  name: string;
  /** Makes the pilot for one flight. The same seed must give the same flying. */
  create(seed: number): Pilot;
}

/** A pilot did not keep to what a pilot must do. */
class PilotError extends TypeError {
  override name = "PilotError";
}

/** Shared by name, since a module that `--with` loads has its own copy of this file. */
const MARK = Symbol.for("softkey-squadron.pilot");

/** It must survive a command line, a list with commas and a cell of a spreadsheet. */
const NAME = rule<string>(
  "a name of up to 32 letters, digits, - and _ that starts with a letter",
  (name) => typeof name === "string" && /^\p{L}[\p{L}\p{M}\p{N}_-]{0,31}$/u.test(name),
);

const PilotSchema = fields({ name: NAME, create: FUNCTION as v.GenericSchema<OwnPilot["create"]> });

/** Describes a pilot of your own, for `fly`. Exported from a `--with` module, it is a `--pilot` too. */
export function pilot(description: OwnPilot): OwnPilot {
  const { name, create } = check("pilot", PilotSchema, description);
  const own: OwnPilot = {
    name,
    create(seed) {
      const made: unknown = create(seed);
      if (typeof made === "function") return checkedPilot(`pilot ${name}`, made as Pilot);
      const fault = isPromise(made) ? "it cannot be async" : mismatch("it to give (world) => input", made);
      throw new PilotError(`pilot ${name}.create: ${fault}`);
    },
  };
  return Object.defineProperty(own, MARK, { value: true });
}

export const isOwnPilot = (value: unknown): value is OwnPilot => isObject(value) && MARK in value;

/** The pilots that a module exports, singly, in lists, or in its default export. */
export function pilotsIn(exports: Record<string, unknown>): OwnPilot[] {
  const values = Object.values({ ...exports, ...(isObject(exports.default) && exports.default) }).flat();
  return [...new Set(values.filter(isOwnPilot))];
}

const isPromise = (value: unknown): boolean => isObject(value) && typeof value.then === "function";

const isInput = (value: unknown): value is Input =>
  isObject(value) && typeof value.dx === "number" && typeof value.dy === "number";

/** `step` takes any input that it cannot read for sitting still, which would hide a mistake in a pilot. */
export const checkedPilot =
  (name: string, unchecked: Pilot): Pilot =>
  (world) => {
    const input: unknown = unchecked(world);
    if (isInput(input)) return input;
    const fault = isPromise(input)
      ? "it cannot be async, since each tick needs its input at once"
      : mismatch("it to give { dx, dy, fire, bomb }", input);
    throw new PilotError(`${name}: ${fault}`);
  };
