/** Supplies. Each has its own outline as well as its own colour, and a halo that blinks. */
import { lamp, lone, type Model, paint, round, slab, toned } from "../kit/layers.ts";
import { moved, outlined, type Picture, stacked } from "../kit/picture.ts";
import { type Art, sequence } from "../kit/poses.ts";
import { renderBare } from "../kit/render.ts";
import { hoop, joined, oval, polygon, rect, rod } from "../kit/shapes.ts";
import { type Ramp, tone, WHITE } from "../palette.ts";
import { cross } from "./details.ts";
import { letter } from "./fonts.ts";

function pickup(halo: Ramp, model: Model, ...labels: Picture[]): Art {
  const body = outlined(stacked(renderBare(model), ...labels));
  return sequence([outlined(body, WHITE), outlined(body, tone(halo, 3))]);
}

export const PICKUPS: Record<string, Art> = {
  "pickup-power": pickup(
    "orange",
    lone(slab("orange", rect(-6, -6, 7, 6, 1), 2), lamp("red", rect(-4, -4, 5, 4), 2)),
    letter("P"),
    moved(letter("P"), 1, 0),
  ),
  "pickup-wingman": pickup("blue", [
    toned(1, slab("steel", polygon("0,-3 8,2 8,4 0,3"))),
    slab("blue", polygon("0,4 4,7 0,7")),
    round("blue", oval(0, -1, 2.4, 7.4)),
    lamp("gold", oval(0, -2, 1.2, 2.2)),
  ]),
  "pickup-shield": pickup("glass", [
    toned(1, slab("steel", polygon("0,-8 3,-6 7,-6 7,1 4,6 0,8"))),
    slab("glass", polygon("0,-5 3,-4 5,-4 5,1 3,4 0,6"), 5),
  ]),
  "pickup-repair": pickup("jade", [slab("jade", cross(0, 0, 7, 3)), lamp("steel", cross(0, 0, 5, 1), 5)]),
  "pickup-bomb": pickup(
    "red",
    lone(
      round("sand", rod(3, -4, 5, -6, 1.6, 0.8)),
      lamp("fire", cross(6, -7, 2, 0), 4),
      round("red", oval(0, 1, 6.7)),
    ),
    moved(letter("B"), 0, 1),
    moved(letter("B"), 1, 1),
  ),
  "pickup-spread": pickup("gold", [
    slab("gold", polygon("0,-7 5,-6 9,-3 2,7 0,7")),
    paint("rust", polygon("0,-5 5,-4 6,-2 0,5"), -1),
    lamp("gold", joined(rod(0, -5, 0, 4), rod(1, 2, 5, -3)), 5),
  ]),
  "pickup-piercing": pickup("glass", [
    slab("blue", polygon("0,-9 7,0 0,9"), 2),
    lamp("glass", joined(polygon("0,-6 3,-1 0,-1"), rod(0, 0, 0, 5)), 5),
  ]),
  "pickup-homing": pickup("jade", [
    slab("jade", oval(0, 0, 7.5), 1.5),
    lamp("jade", oval(0, 0, 5.6), 1),
    ...lone(
      lamp(
        "jade",
        joined(
          hoop(0, 0, 4),
          oval(0, 0, 1.1),
          rod(-6, 0, -4, 0),
          rod(4, 0, 6, 0),
          rod(0, -6, 0, -4),
          rod(0, 4, 0, 6),
        ),
        5,
      ),
    ),
  ]),
};
