/** The title: two lines of slanted, polished block letters under a winged badge. */
import { lamp, type Model, paint, round, slab, toned } from "../kit/layers.ts";
import {
  boxOf,
  colourAt,
  cropped,
  draw,
  moved,
  outlined,
  type Picture,
  recoloured,
  stacked,
} from "../kit/picture.ts";
import { type Art, sequence, times } from "../kit/poses.ts";
import { render } from "../kit/render.ts";
import { hoop, oval, polygon } from "../kit/shapes.ts";
import { CLEAR, type Colour, INK, type Ramp, tone, WHITE } from "../palette.ts";
import { KESTREL } from "./player.ts";

/** Outlines on a grid 10 wide and 10 high. A second outline is the letter's hole. */
const LETTERS: Record<string, string[]> = {
  S: [
    "2,0 10,0 10,2.3 3.4,2.3 3.4,3.8 8.4,3.8 10,5.2 10,8.4 8,10 0,10 0,7.7 6.6,7.7 6.6,6.1 1.6,6.1 0,4.8 0,1.6",
  ],
  O: ["2,0 8,0 10,1.6 10,8.4 8,10 2,10 0,8.4 0,1.6", "3.5,2.4 6.5,2.4 6.5,7.6 3.5,7.6"],
  F: ["0,0 10,0 10,2.3 3.4,2.3 3.4,4.3 8.4,4.3 8.4,6.6 3.4,6.6 3.4,10 0,10"],
  T: ["0,0 10,0 10,2.3 6.7,2.3 6.7,10 3.3,10 3.3,2.3 0,2.3"],
  K: ["0,0 3.4,0 3.4,3.6 6.2,0 10,0 6.2,5 10,10 6.2,10 3.4,6.4 3.4,10 0,10"],
  E: ["0,0 10,0 10,2.3 3.4,2.3 3.4,3.8 8.4,3.8 8.4,6.1 3.4,6.1 3.4,7.7 10,7.7 10,10 0,10"],
  Y: ["0,0 3.4,0 3.4,3.8 6.6,3.8 6.6,0 10,0 10,4.8 8.4,6.1 6.7,6.1 6.7,10 3.3,10 3.3,6.1 1.6,6.1 0,4.8"],
  Q: [
    "2,0 8,0 10,1.6 10,8.4 8.8,9.4 10.4,11.6 6.6,11.6 5.4,10 2,10 0,8.4 0,1.6",
    "3.5,2.4 6.5,2.4 6.5,7.6 3.5,7.6",
  ],
  U: ["0,0 3.4,0 3.4,7.7 6.6,7.7 6.6,0 10,0 10,8.4 8,10 2,10 0,8.4"],
  A: ["2,0 8,0 10,1.6 10,10 6.6,10 6.6,7.2 3.4,7.2 3.4,10 0,10 0,1.6", "3.5,2.4 6.5,2.4 6.5,4.9 3.5,4.9"],
  D: ["0,0 7.6,0 10,2 10,8 7.6,10 0,10", "3.5,2.4 6.5,2.4 6.5,7.6 3.5,7.6"],
  R: [
    "0,0 8,0 10,1.6 10,5 8.2,6.4 10,10 6.4,10 4.8,6.8 3.4,6.8 3.4,10 0,10",
    "3.5,2.4 6.5,2.4 6.5,4.5 3.5,4.5",
  ],
  N: ["0,0 3.4,0 6.6,4.8 6.6,0 10,0 10,10 6.6,10 3.4,5.2 3.4,10 0,10"],
};
const GRID = 10;
/** Px to the right for each px up. */
const SLANT = 0.25;
const SPACING = 3;
const RELIEF = 3;
const WIDEST_GAP = 20;

/** `sheen` is the colours from the top of the letters to their foot. */
function word(text: string, width: number, height: number, sheen: Colour[], side: Ramp): Picture {
  const letters = [...text].map((name) => (LETTERS[name] ?? []).map(polygon));
  const pitch = width + SPACING;
  const half = Math.round((pitch * text.length - SPACING) / 2);
  const face = draw({ left: -half - height, right: half + height, top: 0, bottom: height * 2 }, (x, y) => {
    const upright = x + half + Math.floor((y - height / 2) * SLANT);
    const [outline, hole] = letters[Math.floor(upright / pitch)] ?? [];
    const at = [(((upright % pitch) + 0.5) * GRID) / width, ((y + 0.5) * GRID) / height] as const;
    return outline && outline.depth(...at) > 0.3 && !(hole && hole.depth(...at) > 0.2) ? WHITE : CLEAR;
  });
  const polished = recoloured(face, (x, y) => {
    if (!colourAt(face, x, y - 1) || !colourAt(face, x - 1, y)) return WHITE;
    if (!colourAt(face, x + 1, y)) return tone(side, 3);
    return sheen[Math.min(sheen.length - 1, Math.floor((y / height) * sheen.length))] ?? WHITE;
  });
  const relief = times(RELIEF, (step) =>
    moved(
      recoloured(face, () => tone(side, 1)),
      0,
      RELIEF - step,
    ),
  );
  return outlined(outlined(stacked(...relief, polished)));
}

const tones = (ramp: Ramp, levels: string): Colour[] => [...levels].map((level) => tone(ramp, Number(level)));

const BADGE: Model = [
  ...times(3, (feather) => {
    const [top, tip] = [6 - feather * 8, 58 + feather * 18];
    return toned(
      1,
      slab("steel", polygon(`0,${top + 2} ${tip},${top - 2} ${tip - 8},${top + 4} 0,${top + 8}`), 2),
    );
  }),
  paint("red", hoop(0, -4, 34, 3), -1),
  paint("red", hoop(0, -4, 41, 1.5), -1),
  slab("gold", oval(0, -4, 25), 2),
  lamp("night", oval(0, -4, 22), 0),
  toned(-1, round("red", oval(0, -4, 21))),
];

const lettering = stacked(
  moved(word("SOFTKEY", 20, 18, [...tones("steel", "55544"), ...tones("blue", "33445")], "blue"), 0, -8),
  moved(word("SQUADRON", 21, 28, [...tones("gold", "5544433"), ...tones("orange", "2233344")], "red"), 0, 14),
);

/** Below this, only the tail of the Q hangs. */
const FOOT = 46;

/** Fills the narrow gaps in and between letters, where the background would show through. */
const backing = draw(boxOf(lettering), (x, y) => {
  const near = (side: number): boolean =>
    times(WIDEST_GAP, (step) => colourAt(lettering, x + side * step, y)).some(Boolean);
  return y < FOOT && near(-1) && near(1) ? INK : CLEAR;
});

export const logo: Art = sequence([
  cropped(
    outlined(stacked(moved(render(BADGE), 0, -24), moved(render(KESTREL), 0, -29), backing, lettering)),
  ),
]);
