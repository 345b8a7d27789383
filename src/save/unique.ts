import { charactersOf } from "../sim/internal.ts";

/** Of items with the same id, keeps the first. */
export function uniqueBy<Item>(items: Item[], idOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(idOf(item)) && seen.add(idOf(item)));
}

/** Leaves room for a number within the length of a wave's name. */
const STEM_LENGTH = 34;

/** A name without the numbers that `freeName` adds. */
export const stemOf = (name: string): string =>
  charactersOf(name.replace(/( \d+)+$/, ""))
    .slice(0, STEM_LENGTH)
    .join("");

/** The name that is wanted or, if that is taken, "name 2". */
export function freeName(wanted: string, taken: ReadonlySet<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++)
    name = `${charactersOf(wanted).slice(0, STEM_LENGTH).join("")} ${copy}`;
  return name;
}
