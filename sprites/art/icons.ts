import { around, colourAt, draw, type Picture } from "../kit/picture.ts";
import { render } from "../kit/render.ts";
import { tone } from "../palette.ts";
import { KESTREL } from "./player.ts";

const plane = render(KESTREL);
const icon = (size: number): Picture =>
  draw({ ...around(0), right: size - 1, bottom: size - 1 }, (x, y) =>
    colourAt(plane, Math.floor((x / size) * 48) - 24, Math.floor((y / size) * 48) - 24) || tone("night", 1));

export const ICONS: Record<string, Picture> = {
  "icons/icon-192.png": icon(192),
  "icons/icon-512.png": icon(512),
  "icons/maskable-512.png": icon(512),
  "icons/apple-touch-icon.png": icon(180),
  "icons/favicon.png": icon(48),
};
