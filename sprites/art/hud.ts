/** Counters and medals. */
import { lamp, lone, type Model, paint, round, slab } from "../kit/layers.ts";
import { draw, outlined, typed } from "../kit/picture.ts";
import { type Art, sequence, still } from "../kit/poses.ts";
import { oval, polygon, rect } from "../kit/shapes.ts";
import { type Ramp, tone, WHITE } from "../palette.ts";

/** Typed as rows of tones, with `#` for white. */
const icon = (ramp: Ramp, rows: string, dimmed = 0): Art => {
  const key = Object.fromEntries([1, 2, 3, 4, 5].map((level) => [level, tone(ramp, dimmed || level)]));
  return sequence([outlined(typed(rows, { ...key, "#": WHITE }))]);
};

const HEART = ".55.55. 5#45445 5444335 .54335. ..535.. ...5...";

const medal = (ribbon: Ramp, badge: Model): Art =>
  still([
    slab(ribbon, polygon("0,-11 5,-11 5,-7 2,-3 0,-3")),
    paint("steel", rect(2, -11, 2, -3), 2),
    ...badge,
  ]);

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
  "medal-survivor": medal("blue", [
    slab("gold", polygon("0,-4 6,-4 6,3 3,8 0,9"), 1.5),
    round("red", polygon("0,0 1,-1 3,-1 3,2 0,5")),
  ]),
  "medal-sweeper": medal("jade", [slab("gold", polygon("0,-5 2,0 8,0 4,4 5,9 0,6"), 5)]),
  "medal-daredevil": medal("red", [
    slab("gold", oval(0, 3, 6.5), 1.5),
    lamp("rust", oval(0, 3, 4.8), 1),
    ...lone(lamp("gold", polygon("2,-2 -3,4 0,4 -1,8 3,2 0,2"), 5)),
  ]),
};
