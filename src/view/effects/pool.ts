import type { Picture } from "../picture.ts";

/** Something that shows from the tick it is `born`, which may be yet to come, for `life` ticks. */
export interface Fleeting {
  born: number;
  life: number;
}

/** A fixed number of things that come and go. A new one takes the place of the oldest. */
export interface Pool<Item extends Fleeting> {
  add(item: Partial<Item> & Fleeting): void;
  /** All that it holds, whether still showing or not. */
  items: readonly Item[];
  draw(picture: Picture): void;
}

export function createPool<Item extends Fleeting>(
  size: number,
  blank: Item,
  drawOne: (picture: Picture, item: Item, age: number) => void,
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
    draw(picture) {
      const { time } = picture;
      oldest = Math.max(oldest, added - size);
      for (let index = oldest; index < added; index++) {
        const item = items[index % size] as Item;
        const age = time - item.born;
        if (age >= 0 && age < item.life) drawOne(picture, item, age);
        // The time drawn can slip back by up to a tick.
        else if (index === oldest && age > item.life + 1) oldest++;
      }
    },
  };
}
