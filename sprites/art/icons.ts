/** The app's icons: the Needle against the sun, in pixels that are whole at every size. */

import { lamp, type Model } from "../kit/layers.ts";
import {
  around,
  type Box,
  between,
  colourAt,
  cropped,
  draw,
  moved,
  type Picture,
  stacked,
} from "../kit/picture.ts";
import { TURN } from "../kit/poses.ts";
import { render } from "../kit/render.ts";
import { rod } from "../kit/shapes.ts";
import { CLEAR, type Colour, tone } from "../palette.ts";
import { NEEDLE } from "./player.ts";

const SUN_RADIUS = 26.5;
const SKY_RADIUS = 40;

const sun = draw(around(Math.ceil(SUN_RADIUS)), (x, y) => {
  const distance = Math.hypot(x, y);
  if (distance > SUN_RADIUS) return CLEAR;
  if (distance > SUN_RADIUS - 1.2) return tone("gold", 4);
  // The bands meet in a chequered row.
  return tone("fire", Math.max(1, 3.1 - (y + ((x + y) & 1) * 2) / 14));
});

const AFTERBURNER: Model = [
  lamp("glass", rod(0, 13, 0, 17, 2.4, 0.8)),
  lamp("glass", rod(0, 13, 0, 15, 1.2), 5),
];

/** Everything but the sky. A maskable icon may be cut down to this. */
const EMBLEM: Picture = stacked(
  sun,
  moved(render([...AFTERBURNER, ...NEEDLE], { scale: 1.42, turn: TURN / 8 }), 3, -3),
);

/** Rays from behind the sun. */
const sky = (x: number, y: number): Colour => tone("blue", Math.cos(Math.atan2(y, x) * 12) > 0 ? 1 : 0);

const square = (size: number): Box => between(-size / 2, -size / 2, size / 2 - 1, size / 2 - 1);

const SCENE = stacked(draw(around(SKY_RADIUS), sky), EMBLEM);

/** An opaque square of `size` px, in which each pixel of the art is `zoom` px wide. */
const icon = (size: number, zoom: number): Picture =>
  draw(square(size), (x, y) => colourAt(SCENE, Math.round(x / zoom), Math.round(y / zoom)));

export const ICONS: Record<string, Picture> = {
  "icons/icon-192.png": icon(192, 3),
  "icons/icon-512.png": icon(512, 8),
  "icons/maskable-512.png": icon(512, 7),
  "icons/apple-touch-icon.png": icon(180, 3),
  "icons/favicon.png": cropped(render(NEEDLE, { scale: 0.9 }), square(32)),
};
