import type { Paint } from "../ai/index.ts";

/** Paint changes nothing in the rules. Its colours are in sprites/paints.ts. */
export const PAINT_SCHEMES: Record<Paint, { title: string; summary: string }> = {
  squadron: { title: "Squadron", summary: "White and blue, as delivered." },
  jade: { title: "Jade", summary: "White with green trim." },
  ember: { title: "Ember", summary: "White with flame-orange trim." },
  glacier: { title: "Glacier", summary: "Ice blue from nose to tail." },
  hornet: { title: "Hornet", summary: "Yellow with black trim." },
  midnight: { title: "Midnight", summary: "Deep blue with gold trim." },
  gilded: { title: "Gilded", summary: "Gold with white trim." },
};
