/** Faces and scenes are painted as cels: flat tones, not mirrored, in px from the top left corner. */
import { type Layer, lamp, lone } from "../../kit/layers.ts";
import { moved, type Picture, typed } from "../../kit/picture.ts";
import { render, renderBare } from "../../kit/render.ts";
import { polygon, type Shape } from "../../kit/shapes.ts";
import { type Colour, INK, type Ramp, tone } from "../../palette.ts";

/** One flat tone. A polygon may be given by its corners alone. */
export const flat = (ramp: Ramp, level: number, shape: Shape | string): Layer =>
  lamp(ramp, typeof shape === "string" ? polygon(shape) : shape, level);

export const cel = (...layers: Layer[]): Picture => render(lone(...layers));

/** A cel with no outline. */
export const wash = (...layers: Layer[]): Picture => renderBare(lone(...layers));

/** A key for `typed`. Each ramp's letters stand for its tones, from the darkest, and `#` is ink. */
export const keyOf = (letters: Partial<Record<Ramp, string>>): Record<string, Colour> =>
  Object.fromEntries([
    ["#", INK],
    ...Object.entries(letters).flatMap(([ramp, row]) =>
      [...row].map((letter, level) => [letter, tone(ramp as Ramp, level)]),
    ),
  ]);

/** Typed pixels, by their top left corner. */
export function typedAt(x: number, y: number, rows: string, key: Record<string, Colour>): Picture {
  const picture = typed(rows, key);
  return moved(picture, x - picture.left, y - picture.top);
}

/** A tone that may lie between two, which a chequer then mixes. */
export const dithered = (level: number, x: number, y: number): number =>
  Math.floor(level + ((x + y) & 1 ? 0.17 : -0.17));
