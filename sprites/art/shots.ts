/** The player's shots. */
import { lamp } from "../kit/layers.ts";
import { typed } from "../kit/picture.ts";
import { type Art, headings, sequence } from "../kit/poses.ts";
import { renderBare } from "../kit/render.ts";
import { rod } from "../kit/shapes.ts";
import { type Ramp, tone, WHITE } from "../palette.ts";

const shot = (ramp: Ramp, rows: string): Art =>
  sequence([typed(rows, { "#": WHITE, "+": tone(ramp, 4), o: tone(ramp, 3), "-": tone(ramp, 2) })]);

export const SHOTS: Record<string, Art> = {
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
