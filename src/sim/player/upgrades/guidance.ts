import { radians } from "../../math/trig.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { turnOf } from "../shots.ts";

/** For each pick, in a tick. */
const BEND = radians(0.3);

export const guidance: UpgradeDefinition = {
  // Translators: As in a guided missile.
  title: "Guidance",
  summary: "Your shots bend towards them.",
  icon: `
    ......##.##
    ......#...#
    ........#..
    ....###...#
    ...##.##.##
    ..##.......
    ..#........
    .##........
    .#.........
    .#.........
    .#.........`,
  deck: 3,
  most: 3,
  fired(_world, { picks }, shot) {
    shot.turn = turnOf(shot) + BEND * picks;
  },
};
