/** Filters in place, keeping the order: lists that change every tick make no garbage. */
export function retain<T>(items: T[], keep: (item: T) => boolean): void {
  let kept = 0;
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as T;
    if (!keep(item)) continue;
    if (kept < index) items[kept] = item;
    kept++;
  }
  if (kept < items.length) items.length = kept;
}

/** The first of the items that score highest. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let top = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const points = score(item);
    if (points > top) {
      winner = item;
      top = points;
    }
  }
  return winner;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** 0, 1, … up to `count` - 1. */
export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The items that go by each key, where an item may go by several. */
export function indexBy<Item, Key>(items: Item[], keysOf: (item: Item) => Key[]): Map<Key, Item[]> {
  const index = new Map<Key, Item[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push(item);
    }
  return index;
}
