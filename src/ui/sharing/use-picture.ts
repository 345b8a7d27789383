import { encode } from "fast-png";
import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/**
 * Draws a picture on a canvas, and again whenever `subject` changes. Its file is made beforehand, as a share sheet must
 * open straight from the tap.
 */
export function usePicture(
  draw: () => Promise<ImageData>,
  subject?: unknown,
): { canvas: RefObject<HTMLCanvasElement | null>; picture: Blob | null } {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [picture, setPicture] = useState<Blob | null>(null);
  useEffect(() => {
    draw().then((image) => {
      canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
      setPicture(new Blob([encode(image) as Uint8Array<ArrayBuffer>], { type: "image/png" }));
    });
  }, [subject]);
  return { canvas, picture };
}
