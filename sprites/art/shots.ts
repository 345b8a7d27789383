/** The player's shots, flying up. A shot's frames are its sizes, from the smallest. */
import { lamp, type Model } from "../kit/layers.ts";
import { type Picture, typed } from "../kit/picture.ts";
import { type Art, sequence } from "../kit/poses.ts";
import { renderBare } from "../kit/render.ts";
import { polygon, rod } from "../kit/shapes.ts";
import { type Ramp, tone, WHITE } from "../palette.ts";

const small = (ramp: Ramp, rows: string): Picture =>
  typed(rows, { "#": WHITE, "+": tone(ramp, 4), o: tone(ramp, 3), "-": tone(ramp, 2) });

/** A streak with a white heart, and a head of `radius` px. None is round, as the enemies' bullets are. */
export const streak = (edge: Ramp, heart: Ramp, radius: number, tail: number): Model => [
  lamp(edge, rod(0, -5, 0, tail, radius, 0.6), 3),
  lamp(heart, rod(0, -6, 0, tail * 0.6, radius * 0.7, 0.6), 4),
  lamp(heart, rod(0, -6, 0, tail * 0.2, radius * 0.35, 0.6), 5),
];

const missile = (ramp: Ramp, flame: Ramp, length: number): Model => [
  lamp(flame, rod(0, 3, 0, 3 + length, 1.8, 0.6), 3),
  lamp(flame, rod(0, 3, 0, 2 + length / 2, 1), 5),
  lamp(ramp, polygon(`0,-2 ${length / 4 + 1},4 0,2`), 3),
  lamp(ramp, rod(0, -2 - length / 2, 0, 1, 0.8, 1.9), 4),
  lamp("steel", rod(0, -2 - length / 2, 0, 0), 5),
];

const bare = (...models: Model[]): Picture[] => models.map((model) => renderBare(model));

export const SHOTS: Record<string, Art> = {
  "shot-spread": sequence([
    small(
      "teal",
      "..+.. .+#+. o###o o###o o+#+o -+#+- .o#o. .o+o. .-+-. .-o-. ..o.. ..o.. ..-.. ..... ..-..",
    ),
    ...bare(streak("teal", "glass", 2.9, 15), streak("teal", "glass", 3.6, 22)),
  ]),
  "shot-piercing": sequence([
    small(
      "glass",
      `..#.. ..#.. .+#+. ${"-+#+- ".repeat(5)}${"-o#o- ".repeat(5)}${".-+-. ".repeat(4)}..o.. ..o.. ..-.. ..-..`,
    ),
    ...bare(streak("glass", "glass", 2.9, 32), streak("blue", "glass", 4.2, 56)),
  ]),
  "shot-homing": sequence(bare(...[6, 10, 15].map((length) => missile("jade", "jade", length)))),
  "shot-wingman": sequence([
    small("blue", ".+. +#+ o#o o#o -+- -+- .o. .o. .-."),
    ...bare(streak("blue", "blue", 2.2, 10), streak("blue", "blue", 2.9, 16)),
  ]),
  "shot-rocket": sequence(bare(missile("steel", "blue", 12))),
  "shot-wave": sequence(
    bare([
      lamp("blue", polygon("0,-10 10,-8 19,-2 25,12 15,5 7,4 0,8"), 3),
      lamp("glass", polygon("0,-10 10,-8 19,-2 22,5 13,-1 0,-2"), 4),
      lamp("glass", polygon("0,-9 10,-7 17,-2 8,-5 0,-6"), 5),
    ]),
  ),
};
