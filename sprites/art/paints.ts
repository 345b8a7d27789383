/** The player's craft in each paint scheme. A scheme swaps the ramps of the finished pictures, so it costs no rendering. */
import type { Paint } from "../../src/sim/names.ts";
import { type Art, times } from "../kit/poses.ts";
import { livery } from "../livery.ts";
import { BRIGHTEST, type Colour, type Ramp, tone } from "../palette.ts";
import { PLAYER } from "./player.ts";

/** A ramp, and how many tones lighter to make it. */
type Coat = [ramp: Ramp, lighter?: number];

/** What takes the place of the white body and of the blue trim. */
const SCHEMES: Record<Exclude<Paint, "squadron">, [body: Coat, trim: Coat]> = {
  jade: [["steel"], ["jade"]],
  ember: [["steel"], ["orange"]],
  glacier: [["blue"], ["glass", 1]],
  hornet: [
    ["gold", -1],
    ["iron", -1],
  ],
  midnight: [
    ["night", -1],
    ["gold", 1],
  ],
  desert: [["sand"], ["blue"]],
  arctic: [["steel"], ["iron", -1]],
  lagoon: [
    ["teal", -1],
    ["gold", 1],
  ],
  racer: [
    ["blue", -1],
    ["steel", 2],
  ],
  phoenix: [
    ["fire", -1],
    ["glass", 1],
  ],
  gilded: [["gold"], ["steel", 2]],
};

const swaps = (from: Ramp, [to, lighter = 0]: Coat): [Colour, Colour][] =>
  times(BRIGHTEST + 1, (level) => [tone(from, level), tone(to, Math.max(0, level + lighter))]);

function repainted(art: Art, [body, trim]: [Coat, Coat]): Art {
  const colours = new Map([...swaps("steel", body), ...swaps("blue", trim)]);
  const pictures = art.pictures.map((picture) => ({
    ...picture,
    pixels: picture.pixels.map((colour) => colours.get(colour) ?? colour),
  }));
  return { ...art, pictures };
}

export const PAINTED: Record<string, Art> = Object.fromEntries(
  Object.entries(PLAYER).flatMap(([craft, art]) =>
    Object.entries(SCHEMES).map(([paint, coats]) => [livery(craft, paint as Paint), repainted(art, coats)]),
  ),
);
