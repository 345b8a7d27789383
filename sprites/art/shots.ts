/** The enemy's bullets, alone in pink and violet, and the player's shots. */
import { lamp, type Model } from "../kit/layers.ts";
import { outlined, type Picture, typed } from "../kit/picture.ts";
import { type Art, headings, sequence } from "../kit/poses.ts";
import { type Attitude, render, renderBare } from "../kit/render.ts";
import { oval, rod } from "../kit/shapes.ts";
import { INK, type Ramp, tone, WHITE } from "../palette.ts";

/** The core swells and shrinks. */
const ball = (ramp: Ramp, radius: number, swell: number): Model => [
  lamp(ramp, oval(0, 0, radius), 2),
  lamp(ramp, oval(0, 0, radius - 0.5), 3),
  lamp(ramp, oval(0, 0, radius * (0.62 + swell)), 4),
  lamp(ramp, oval(0, 0, radius * (0.46 + swell)), 5),
];

const DART: Model = [
  lamp("pink", rod(0, -4, 0, 1.5, 1.4, 3), 3),
  lamp("pink", rod(0, -2, 0, 1, 1.2, 2.1), 5),
];

/** A white halo and a second dark rim, which show on any ground and in any colour vision. */
const renderBold = (model: Model, attitude?: Attitude): Picture =>
  outlined(outlined(render(model, attitude), WHITE), INK);

function bullets(suffix: string, renderer: typeof render): Record<string, Art> {
  const pulse = (ramp: Ramp, radius: number): Art =>
    sequence([0, 0.1].map((swell) => renderer(ball(ramp, radius, swell))));
  return {
    [`bullet-small${suffix}`]: pulse("pink", 3.5),
    [`bullet-large${suffix}`]: pulse("violet", 5.2),
    [`bullet-dart${suffix}`]: headings(DART, {}, renderer),
  };
}

const shot = (ramp: Ramp, rows: string): Art =>
  sequence([typed(rows, { "#": WHITE, "+": tone(ramp, 4), o: tone(ramp, 3), "-": tone(ramp, 2) })]);

export const PROJECTILES: Record<string, Art> = {
  ...bullets("", render),
  ...bullets("-contrast", renderBold),
  "shot-spread": shot(
    "gold",
    "..+.. .+#+. o###o o###o o+#+o -+#+- .o#o. .o+o. .-+-. .-o-. ..o.. ..o.. ..-.. ..... ..-..",
  ),
  "shot-piercing": shot(
    "glass",
    `..#.. ..#.. .+#+. ${"-+#+- ".repeat(5)}${"-o#o- ".repeat(5)}${".-+-. ".repeat(4)}..o.. ..o.. ..-.. ..-..`,
  ),
  "shot-wingman": shot("blue", ".+. +#+ o#o o#o -+- -+- .o. .o. .-."),
  "shot-homing": headings(
    [lamp("jade", rod(0, -6, 0, 3, 0.6, 2.3), 3), lamp("jade", rod(0, -1, 0, 3, 0.6, 1.3), 5)],
    {},
    renderBare,
  ),
};
