/** What upgrades fire, and what flies with an upgraded plane. All are cool in colour, and none is a ball, as bullets are. */
import { canopy, gap, lamp, lone, type Model, round, slab, toned, wing } from "../kit/layers.ts";
import { type Art, sequence, still } from "../kit/poses.ts";
import { renderBare } from "../kit/render.ts";
import { oval, polygon, rays, rect, rod } from "../kit/shapes.ts";
import type { Ramp } from "../palette.ts";
import { streak } from "./shots.ts";

const glowing = (model: Model): Art => sequence([renderBare(model)]);

/** An outline in a ramp's middle tone, with a bright spine from one height to another. */
const shaped = (ramp: Ramp, corners: string, from: number, to: number): Art =>
  glowing([lamp(ramp, polygon(corners), 3), lamp(ramp, rod(0, from, 0, to), 5)]);

export const UPGRADES: Record<string, Art> = {
  "shot-boomerang": glowing([lamp("teal", rod(0, -4, 8, 4, 2.6, 1.2), 3), lamp("teal", rod(0, -5, 7, 2), 5)]),
  "shot-comet": glowing([...streak("teal", "teal", 2, 14), lamp("teal", rod(0, -5, 5, -5, 1.2, 0.5), 4)]),
  "shot-dart": shaped("glass", "0,-6 3,2 0,0", -4, 5),
  "shot-disc": glowing([lamp("glass", polygon("0,-6 6,0 0,6 0,3 3,0 0,-3"), 4)]),
  "shot-feather": shaped("blue", "0,-9 4,-2 4,7 0,3", -8, 9),
  "shot-ice": shaped("glass", "0,-9 3.5,3 0,7", -7, 5),
  "shot-meteor": glowing(streak("blue", "teal", 9, 60)),
  "shot-mine": glowing([
    ...lone(lamp("glass", rays(4, 3, 6.5, 0, 0.8), 4)),
    slab("blue", rect(-3, -3, 3, 3), 2),
  ]),
  "shot-pellet": shaped("glass", "0,-3 2,0 0,7", -2, 1),
  "shot-shard": glowing(lone(lamp("glass", polygon("-5,4 0,-7 5,2 0,1"), 4))),
  "shot-shell": glowing([
    slab("blue", polygon("0,1 4,6 0,5")),
    toned(1, round("blue", rod(0, -3, 0, 2, 2.4))),
  ]),
  "shot-slug": glowing(streak("blue", "steel", 2.6, 70)),
  "shot-spark": glowing(lone(lamp("blue", polygon("3,-9 -4,1 -1,1 -3,9 4,-2 1,-2"), 4))),
  "shot-spray": glowing([
    lamp("jade", polygon("0,-5 4,-2 3,3 0,6"), 3),
    lamp("jade", rod(0, -2, 0, 1, 1.4), 4),
  ]),
  "shot-sting": shaped("jade", "0,-3 6,-4 6,0 2,2 0,7", -4, 5),
  "upgrade-drill": glowing([lamp("steel", rod(0, -4, 3, 1), 4)]),
  "upgrade-fins": glowing([lamp("blue", rod(2, 0, 4, 4), 4)]),
  "upgrade-blade": glowing(
    lone(
      lamp("glass", polygon("1,-12 4,-2 10,7 0,5 -11,5 -4,-3"), 3),
      lamp("glass", rays(3, 3, 8, 0.1), 4),
      gap(oval(0, 0, 2)),
    ),
  ),
  "upgrade-hornet": still([
    toned(1, wing("steel", polygon("0,-1 7,-4 7,0 0,3"))),
    round("blue", oval(0, 0, 2.4, 5.5)),
  ]),
  "upgrade-buoy": still([
    slab("blue", polygon("0,-7 7,0 0,7"), 2),
    round("steel", rod(0, -8, 0, 0, 1.2)),
    canopy(0, 2.4, 2.4),
  ]),
  // Dark within and with no outline, or it would pass for an orb.
  "upgrade-flail": glowing([
    ...lone(lamp("blue", rays(4, 4, 11, 0, 2.6), 4)),
    lamp("blue", oval(0, 0, 6), 3),
    lamp("blue", oval(0, 0, 4.4), 0),
  ]),
  "upgrade-ice": glowing([
    lamp("glass", polygon("0,-15 11,-8 13,7 0,15"), 4),
    lamp("glass", rod(0, -13, 9, 6), 5),
  ]),
};
