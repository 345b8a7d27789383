/** Pictures to share are drawn as the game is: in large pixels, with its sprites and its lettering. */

import { sheet } from "../../../sprites/page/sheet.ts";
import type { Frame } from "../../../sprites/sprite.ts";
import { capitals } from "../../i18n/format.ts";
import { ENGLISH, language } from "../../i18n/language.ts";
import { BARE } from "../../view/text/fonts.ts";
import { typeset } from "../../view/text/typeset.ts";
import { cutOut, fill, rgbOf, stamp } from "../kit/pixels.ts";
import { frameOf } from "../kit/sprite.tsx";
import { type Inscription, type Setting, ZOOM } from "./inscriptions.ts";

export interface Picture {
  image: ImageData;
  /** Translations, and scripts that the atlas lacks. These are still to be written over the image, in the page's fonts. */
  inscriptions: Inscription[];
}

export interface Easel {
  picture: Picture;
  box(colour: number, x: number, y: number, width: number, height: number): void;
  /** Centred on a point, and no wider than `room`. */
  sprite(name: string, x: number, y: number, room: number): void;
  write(text: string, colour: number, setting: Setting): void;
}

/** The largest scale, up to `zoom`, at which so many pixels fit in `room`. Each stays a whole square. */
const scaleToFit = (width: number, room: number, zoom: number): number =>
  Math.max(1, Math.min(zoom * ZOOM, Math.floor((ZOOM * room) / width)));

export async function easelOf(pictureWidth: number, pictureHeight: number): Promise<Easel> {
  const atlas = await sheet;
  const image = new ImageData(pictureWidth * ZOOM, pictureHeight * ZOOM);
  const inscriptions: Inscription[] = [];
  return {
    picture: { image, inscriptions },
    box(colour, x, y, width, height) {
      fill(image, rgbOf(colour), x * ZOOM, y * ZOOM, width * ZOOM, height * ZOOM);
    },
    sprite(name, x, y, room) {
      const frame = frameOf(name);
      if (!frame) return;
      const art = cutOut(atlas, frame);
      const scale = scaleToFit(art.width, room, 1);
      const edge = (middle: number, size: number): number => Math.round(middle * ZOOM - (size * scale) / 2);
      stamp(image, art, edge(x, art.width), edge(y, art.height), scale);
    },
    write(text, colour, setting) {
      const { stamps, width } = typeset(BARE, text);
      if (language.value.code !== ENGLISH.code || stamps.some(({ run }) => run)) {
        inscriptions.push({ ...setting, text: capitals(text), colour });
        return;
      }
      const { left, baseline, room, zoom = 1, isCentred } = setting;
      const scale = scaleToFit(width + 1, room, zoom);
      const start = left * ZOOM + (isCentred ? Math.round((room * ZOOM - width * scale) / 2) : 0);
      for (const { frame, x, y } of stamps) {
        const letter = cutOut(atlas, frame as Frame);
        stamp(
          image,
          letter,
          start + x * scale,
          baseline * ZOOM + (y - BARE.height) * scale,
          scale,
          rgbOf(colour),
        );
      }
    },
  };
}
