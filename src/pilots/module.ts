/** What a `--with` module gives: content, as a pack would, and pilots. */
import { type Bundle, bundleOf } from "../sim/tooling.ts";
import { PILOTS } from "./index.ts";
import { type OwnPilot, pilotsIn } from "./own.ts";

export interface OwnModule extends Bundle {
  pilots: OwnPilot[];
}

/** The lab's pilot of this name is the player. */
const PLAYER = "you";

/** Gathers and checks what a module exports. */
export function moduleOf(exports: Record<string, unknown>): OwnModule {
  const pilots = pilotsIn(exports);
  const names: string[] = [PLAYER, ...PILOTS];
  for (const { name } of pilots) {
    if (names.includes(name)) throw new RangeError(`pilots: there is already a pilot named "${name}"`);
    names.push(name);
  }
  return { ...bundleOf(exports, { mayBeEmpty: pilots.length > 0 }), pilots };
}
