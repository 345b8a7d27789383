import { draw, outlined, typed } from "../kit/picture.ts";
import { type Art, sequence } from "../kit/poses.ts";
import { type Ramp, tone, WHITE } from "../palette.ts";

/** Typed as rows of tones, with `#` for white. */
const icon = (ramp: Ramp, rows: string, dimmed = 0): Art => {
  const key = Object.fromEntries([1, 2, 3, 4, 5].map((level) => [level, tone(ramp, dimmed || level)]));
  return sequence([outlined(typed(rows, { ...key, "#": WHITE }))]);
};

const HEART = ".55.55. 5#45445 5444335 .54335. ..535.. ...5...";

export const HUD: Record<string, Art> = {
  pixel: sequence([draw({ left: -2, top: -2, right: 1, bottom: 1 }, () => WHITE)]),
  hitbox: icon("red", ".333. 3###3 3###3 3###3 .333."),
  "icon-life": icon(
    "blue",
    "....#.... ...4#3... ...424... .4##2#43. 3###5#443 33.4#3.22 ....4.... ..34432..",
  ),
  "icon-bomb": icon("orange", ".....#. ...2#5# ..332#. .4#433. 4##4332 3444332 3333322 .33221. ..221.."),
  "icon-heart": icon("red", HEART),
  "icon-heart-empty": icon("iron", HEART, 2),
};
