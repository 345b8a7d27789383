import type { DrawContext } from "../context.ts";

/** Shows for `life` ticks from the tick `born`, which may be in the future. */
export interface Timed {
  born: number;
  life: number;
}

/** A ring buffer of timed items. When it is full, a new item replaces the oldest. */
export interface Pool<Item extends Timed> {
  add(item: Partial<Item> & Timed): void;
  /** Every item, expired ones included. */
  items: readonly Item[];
  draw(context: DrawContext): void;
}

export function createPool<Item extends Timed>(
  size: number,
  blank: Item,
  drawOne: (context: DrawContext, item: Item, age: number) => void,
): Pool<Item> {
  const items: Item[] = [];
  let added = 0;
  /** Every item before this index has expired. */
  let oldest = 0;
  return {
    items,
    add(item) {
      const slot = added++ % size;
      items[slot] = Object.assign(items[slot] ?? {}, blank, item);
    },
    draw(context) {
      const { time } = context;
      oldest = Math.max(oldest, added - size);
      for (let index = oldest; index < added; index++) {
        const item = items[index % size] as Item;
        const age = time - item.born;
        if (age >= 0 && age < item.life) drawOne(context, item, age);
        // The time drawn can slip back by up to a tick.
        else if (index === oldest && age > item.life + 1) oldest++;
      }
    },
  };
}
