/** Supplies. Each has its own outline, and the pale rim that only loot has. */
import { lamp, lone, type Model, paint, round, slab, toned } from "../kit/layers.ts";
import { moved, outlined, type Picture, stacked } from "../kit/picture.ts";
import { type Art, sequence } from "../kit/poses.ts";
import { renderBare } from "../kit/render.ts";
import { hoop, joined, oval, polygon, rect, rod } from "../kit/shapes.ts";
import { tone, WHITE } from "../palette.ts";
import { cross } from "./details.ts";
import { letter } from "./fonts.ts";

function pickup(model: Model, ...labels: Picture[]): Art {
  const body = outlined(stacked(renderBare(model), ...labels));
  return sequence([outlined(body, tone("lime", 4)), outlined(body, WHITE)]);
}

export const PICKUPS: Record<string, Art> = {
  "pickup-power": pickup(
    lone(slab("lime", rect(-6, -6, 7, 6, 1), 2), lamp("lime", rect(-4, -4, 5, 4), 1)),
    letter("P"),
    moved(letter("P"), 1, 0),
  ),
  "pickup-wingman": pickup([
    toned(1, slab("steel", polygon("0,-3 8,2 8,4 0,3"))),
    slab("blue", polygon("0,4 4,7 0,7")),
    round("blue", oval(0, -1, 2.4, 7.4)),
    lamp("glass", oval(0, -2, 1.2, 2.2)),
  ]),
  "pickup-shield": pickup([
    toned(1, slab("steel", polygon("0,-8 3,-6 7,-6 7,1 4,6 0,8"))),
    slab("glass", polygon("0,-5 3,-4 5,-4 5,1 3,4 0,6"), 5),
  ]),
  "pickup-repair": pickup([slab("lime", cross(0, 0, 7, 3)), lamp("steel", cross(0, 0, 5, 1), 5)]),
  "pickup-bomb": pickup(
    lone(
      round("sand", rod(3, -4, 5, -6, 1.6, 0.8)),
      lamp("fire", cross(6, -7, 2, 0), 4),
      toned(-1, round("lime", oval(0, 1, 6.7))),
    ),
    moved(letter("B"), 0, 1),
    moved(letter("B"), 1, 1),
  ),
  "pickup-spread": pickup([
    slab("teal", polygon("0,-7 5,-6 9,-3 2,7 0,7")),
    paint("teal", polygon("0,-5 5,-4 6,-2 0,5"), -1),
    lamp("teal", joined(rod(0, -5, 0, 4), rod(1, 2, 5, -3)), 5),
  ]),
  "pickup-piercing": pickup([
    slab("blue", polygon("0,-9 7,0 0,9"), 2),
    lamp("glass", joined(polygon("0,-6 3,-1 0,-1"), rod(0, 0, 0, 5)), 5),
  ]),
  "pickup-homing": pickup([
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
