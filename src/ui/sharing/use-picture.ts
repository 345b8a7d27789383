import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { msg, t } from "../../i18n/index.ts";
import { language } from "../../i18n/language.ts";
import { toPng } from "../../platform/png.ts";
import type { Picture } from "./easel.ts";
import { inscribe, loadFontsFor } from "./inscriptions.ts";

const DRAWING = msg("The picture is still being drawn.");
const UNREADABLE = msg("This browser will not let the game save the picture. Take a screenshot.");

/** Some browsers that resist fingerprinting shift a canvas's colours by a shade, which does no harm. */
const UNSEEN_NOISE = 8;

/**
 * Paints a picture, and gives its pixels. Those with inscriptions must be read back, which may give only noise.
 * The top row, where nothing is written, shows whether it did.
 */
function paint(context: CanvasRenderingContext2D, { image, inscriptions }: Picture): ImageData | undefined {
  context.putImageData(image, 0, 0);
  if (inscriptions.length === 0) return image;
  for (const inscription of inscriptions) inscribe(context, inscription);
  const read = context.getImageData(0, 0, image.width, image.height);
  const isTrue = (value: number, at: number): boolean =>
    Math.abs(value - (read.data[at] as number)) <= UNSEEN_NOISE;
  return image.data.subarray(0, 4 * image.width).every(isTrue) ? read : undefined;
}

/**
 * Draws a picture on a canvas, and again whenever `subject` or the language changes. Its file is made beforehand, as a
 * share sheet must open straight from the tap. While there is none, `whyNot` tells the player why.
 */
export function usePicture(
  draw: () => Promise<Picture>,
  subject?: unknown,
): { canvas: RefObject<HTMLCanvasElement | null>; picture?: Blob; whyNot?: string } {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [made, setMade] = useState<Blob | string>(DRAWING);
  useEffect(() => {
    let isWanted = true;
    draw().then(async (picture) => {
      await loadFontsFor(picture.inscriptions);
      const context = isWanted && canvas.current?.getContext("2d");
      if (!context) return;
      const image = paint(context, picture);
      const file = image ? await toPng(image) : UNREADABLE;
      if (isWanted) setMade(file);
    });
    return () => {
      isWanted = false;
    };
  }, [subject, language.value]);
  return typeof made === "string" ? { canvas, whyNot: t(made) } : { canvas, picture: made };
}
