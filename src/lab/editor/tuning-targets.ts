/** The enemy kinds that a wave can tune: those it names, and their parts and escorts. */

import { type Content, contentKind, type Wave } from "../../sim/internal.ts";
import { allTunablesOf } from "../../sim/tooling.ts";
import { kindsIn, tuneOf } from "./wave-edits.ts";

export interface TuningTarget {
  /** The path from the root kind, such as `overlord.silo.missile`. */
  id: string;
  kind: string;
  /** The kind whose formations store this target's parameters. */
  rootKind: string;
  /** What the names of those parameters start with. */
  prefix: string;
  /** Its tuned parameters, without the prefix. */
  tune: Record<string, number>;
}

/** A parameter's full name ends in three segments: state, behaviour and name. */
const NAME_SEGMENTS = 3;

export const tuningTargetsOf = (wave: Wave, content: Content): TuningTarget[] =>
  kindsIn(wave).flatMap((rootKind) => {
    const ids = allTunablesOf(contentKind(content, rootKind), content).map(({ names: [name = ""] }) =>
      [rootKind, ...name.split(".").slice(0, -NAME_SEGMENTS)].join("."),
    );
    return [...new Set(ids)].map((id) => {
      const prefix = `${id}.`.slice(rootKind.length + 1);
      const own = Object.entries(tuneOf(wave, rootKind) ?? {}).filter(([name]) => name.startsWith(prefix));
      const tune = Object.fromEntries(own.map(([name, value]) => [name.slice(prefix.length), value]));
      return { id, kind: id.slice(id.lastIndexOf(".") + 1), rootKind, prefix, tune };
    });
  });
