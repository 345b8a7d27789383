/** Of items with the same id, keeps the first. */
export function uniqueBy<Item>(items: Item[], idOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(idOf(item)) && seen.add(idOf(item)));
}
