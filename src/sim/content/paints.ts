import type { Paint } from "../ai/index.ts";

/** Paint changes nothing in the rules. Its colours are in sprites/art/paints.ts. */
// Translators: A colour scheme for the player's plane.
export const PAINT_SCHEMES: Record<Paint, { title: string; summary: string }> = {
  squadron: { title: "Squadron", summary: "White and blue, as delivered." },
  jade: { title: "Jade", summary: "White with green trim." },
  ember: { title: "Ember", summary: "White with flame-orange trim." },
  glacier: { title: "Glacier", summary: "Ice blue from nose to tail." },
  hornet: { title: "Hornet", summary: "Yellow with black trim." },
  midnight: { title: "Midnight", summary: "Deep blue with gold trim." },
  desert: { title: "Desert", summary: "Sand with blue trim." },
  arctic: { title: "Arctic", summary: "White with black trim." },
  lagoon: { title: "Lagoon", summary: "Sea green with yellow trim." },
  racer: { title: "Racer", summary: "Blue with white trim." },
  phoenix: { title: "Phoenix", summary: "Flame with ice-blue trim." },
  gilded: { title: "Gilded", summary: "Gold with white trim." },
};
