/** The enemy kinds that a wave can tune: those it names, and their parts and escorts. */

import { type Content, contentKind, type Wave } from "../../sim/internal.ts";
import { allNodesOf, kindsBroughtBy } from "../../sim/tooling.ts";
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

/** The path to a kind, and to all that it brings, but for a kind that has nothing to tune. */
function pathsFrom(line: string[], content: Content): string[][] {
  const kind = contentKind(content, line.at(-1) as string);
  const hasSliders = allNodesOf(kind).some(({ parameters }) => Object.keys(parameters).length > 0);
  const brought = kindsBroughtBy(kind).filter((name) => !line.includes(name));
  return [...(hasSliders ? [line] : []), ...brought.flatMap((name) => pathsFrom([...line, name], content))];
}

export const tuningTargetsOf = (wave: Wave, content: Content): TuningTarget[] =>
  kindsIn(wave).flatMap((rootKind) =>
    pathsFrom([rootKind], content).map((line) => {
      const prefix = [...line.slice(1), ""].join(".");
      const own = Object.entries(tuneOf(wave, rootKind) ?? {}).filter(([name]) => name.startsWith(prefix));
      const tune = Object.fromEntries(own.map(([name, value]) => [name.slice(prefix.length), value]));
      return { id: line.join("."), kind: line.at(-1) as string, rootKind, prefix, tune };
    }),
  );
