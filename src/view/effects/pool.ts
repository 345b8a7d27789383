import type { DrawContext } from "../context.ts";

/** Something that shows from the tick it is `born`, which may be yet to come, for `life` ticks. */
export interface Timed {
  born: number;
  life: number;
}

/** A fixed number of things that come and go. A new one takes the place of the oldest. */
export interface Pool<Item extends Timed> {
  add(item: Partial<Item> & Timed): void;
  /** All that it holds, whether still showing or not. */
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
  /** All that were added before this one are over. */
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
