/** A world is copied and saved as JSON, so a memory that holds anything else would silently lose it. */
import { isPlainObject } from "../blackboards/data.ts";
import type { Enemy } from "../world.ts";
import type { LabelledNode } from "./mind.ts";

/** Deeper than this, a memory is taken to hold itself. */
const DEEPEST = 200;
const LOOP = " holds itself";

/** The path to the first value that is not plain data, and what it is, as in `.seen is a Map`. */
function faultIn(value: unknown, depth: number): string | undefined {
  if (["function", "symbol", "bigint"].includes(typeof value)) return ` is a ${typeof value}`;
  if (typeof value !== "object" || value === null) return undefined;
  if (!Array.isArray(value) && !isPlainObject(value)) return ` is a ${value.constructor.name}`;
  if (depth > DEEPEST) return LOOP;
  for (const key in value) {
    const fault = faultIn(value[key as keyof object], depth + 1);
    if (fault) return fault === LOOP ? fault : `.${key}${fault}`;
  }
  return undefined;
}

export function checkMemory(self: Enemy, node: Pick<LabelledNode, "label">, memory: object): void {
  const fault = faultIn(memory, 0);
  if (!fault) return;
  throw new TypeError(
    `${self.kind}.${node.label}: memory${fault}; expected plain data: numbers, text, booleans, null, lists and plain objects`,
  );
}
