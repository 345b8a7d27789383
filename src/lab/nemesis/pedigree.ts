import type { Relative } from "../../sim/tooling.ts";

/** Each relative once, with its parents under it and a step deeper. One whose children have been removed starts afresh. */
export function pedigreeOf(family: Relative[]): Map<Relative, number> {
  const depths = new Map<Relative, number>();
  function add(relative: Relative, depth: number): void {
    if (depths.has(relative)) return;
    depths.set(relative, depth);
    for (const each of family) if (relative.parents.includes(each.wave)) add(each, depth + 1);
  }
  for (const relative of family) add(relative, 0);
  return depths;
}
