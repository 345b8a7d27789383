/** The app's icons: the Kestrel against the sun, in pixels that are whole at every size. */
import { around, type Box, between, colourAt, cropped, draw, type Picture, stacked } from "../kit/picture.ts";
import { render } from "../kit/render.ts";
import { CLEAR, type Colour, tone } from "../palette.ts";
import { KESTREL } from "./player.ts";

const SUN_RADIUS = 26.5;

const sun = draw(around(Math.ceil(SUN_RADIUS)), (x, y) => {
  const distance = Math.hypot(x, y);
  if (distance > SUN_RADIUS) return CLEAR;
  if (distance > SUN_RADIUS - 1.2) return tone("gold", 4);
  // The bands meet in a chequered row.
  return tone("fire", Math.max(1, 3.1 - (y + ((x + y) & 1) * 2) / 14));
});

/** Everything but the sky. A maskable icon may be cut down to this. */
const EMBLEM: Picture = stacked(sun, render(KESTREL, { scale: 1.45 }));

/** Rays from behind the sun. */
const sky = (x: number, y: number): Colour => tone("blue", Math.cos(Math.atan2(y, x) * 12) > 0 ? 1 : 0);

const square = (size: number): Box => between(-size / 2, -size / 2, size / 2 - 1, size / 2 - 1);

/** An opaque square of `size` px, in which each pixel of the art is `zoom` px wide. */
const icon = (size: number, zoom: number): Picture =>
  draw(square(size), (x, y) => {
    const [column, row] = [Math.round(x / zoom), Math.round(y / zoom)];
    return colourAt(EMBLEM, column, row) || sky(column, row);
  });

export const ICONS: Record<string, Picture> = {
  "icons/icon-192.png": icon(192, 3),
  "icons/icon-512.png": icon(512, 8),
  "icons/maskable-512.png": icon(512, 7),
  "icons/apple-touch-icon.png": icon(180, 3),
  "icons/favicon.png": cropped(render(KESTREL, { scale: 0.9 }), square(32)),
};
