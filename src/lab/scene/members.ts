/** All that a wave can tune: the kinds that it names, and the parts and escorts that they bring. */
import { familyKnobsOf } from "../../sim/ai/knobs.ts";
import { kindOf } from "../../sim/content/kinds.ts";
import type { Wave } from "../../sim/waves/wave.ts";
import { kindsIn, tuneOf } from "./edits.ts";

export interface Member {
  /** Its line of descent, such as `overlord.silo.missile`. */
  id: string;
  kind: string;
  /** The kind whose formations hold its parameters, and what their names start with there. */
  head: string;
  prefix: string;
  /** Its parameters as it receives them. */
  tune: Record<string, number>;
}

/** A parameter's full name ends in its state, its behaviour and its own name. */
const OWN_WORDS = 3;

export const membersOf = (wave: Wave): Member[] =>
  kindsIn(wave).flatMap((head) => {
    const lines = familyKnobsOf(kindOf(head)).map(({ names: [name = ""] }) =>
      [head, ...name.split(".").slice(0, -OWN_WORDS)].join("."),
    );
    return [...new Set(lines)].map((id) => {
      const prefix = `${id}.`.slice(head.length + 1);
      const meant = Object.entries(tuneOf(wave, head) ?? {}).filter(([name]) => name.startsWith(prefix));
      const tune = Object.fromEntries(meant.map(([name, value]) => [name.slice(prefix.length), value]));
      return { id, kind: id.slice(id.lastIndexOf(".") + 1), head, prefix, tune };
    });
  });
