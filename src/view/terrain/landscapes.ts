import type { Landscape } from "../../sim/internal.ts";
import { Brush, type Painter } from "./brush.ts";
import { arctic } from "./landscapes/arctic.ts";
import { canyon } from "./landscapes/canyon.ts";
import { city } from "./landscapes/city.ts";
import { fortress } from "./landscapes/fortress.ts";
import { islands } from "./landscapes/islands.ts";
import { LAP } from "./patterns.ts";

export const PAINTERS: Record<Landscape, Painter> = { islands, canyon, city, arctic, fortress };

/** A painter's first rows cost many times more, while the engine compiles it. This pays for them before the game starts. */
export function warmUp(): void {
  const brush = new Brush();
  for (let y = 0; y < LAP; y += 320) {
    brush.begin(y, []);
    for (const paint of Object.values(PAINTERS)) paint(brush);
  }
}
