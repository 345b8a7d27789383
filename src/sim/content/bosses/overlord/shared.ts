/** What more than one of Overlord's attacks does. */
import { guns, moves } from "../../../ai/index.ts";

export const hover = moves.sway({ depth: 92, swing: 22, speed: 40 });

/** Reaches the seats that an attack's figure does not, such as those beside and above the hull. */
export const potShots = guns.burst({
  beats: [1, 3],
  meanDelay: [6, 3.4],
  bulletSpeed: [75, 125],
  bullet: "large",
});
