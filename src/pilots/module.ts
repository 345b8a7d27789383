/** What a `--with` module gives: content, as a pack would, and pilots. */
import { isObject } from "../sim/internal.ts";
import { type Bundle, bundleOf } from "../sim/tooling.ts";
import { PILOTS } from "./index.ts";
import { isOwnPilot, type OwnPilot } from "./own.ts";

export interface OwnModule extends Bundle {
  pilots: OwnPilot[];
}

/** The lab's pilot of this name is the player. */
const PLAYER = "you";

/** Gathers and checks what a module exports, singly, in lists, or in its default export. */
export function moduleOf(exports: Record<string, unknown>): OwnModule {
  const values = Object.values({ ...exports, ...(isObject(exports.default) && exports.default) }).flat();
  const pilots = [...new Set(values.filter(isOwnPilot))];
  const names: string[] = [PLAYER, ...PILOTS];
  for (const { name } of pilots) {
    if (names.includes(name)) throw new RangeError(`pilots: there is already a pilot named "${name}"`);
    names.push(name);
  }
  return { ...bundleOf(exports, { mayBeEmpty: pilots.length > 0 }), pilots };
}
