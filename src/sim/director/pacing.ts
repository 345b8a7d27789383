/** Pacing sets how much waves overlap: a build-up, a short peak, then a breather. It never changes the threat. */
import { perTick, ticks } from "../field.ts";
import { lerp } from "../math/scalar.ts";
import type { Director, World } from "../world.ts";

/** Each pace, what follows it, the longest it lasts, and how many enemies may remain when the next wave starts. */
const PACES = {
  build: { next: "peak", lasts: ticks(24), overlap: 2 },
  peak: { next: "breather", lasts: ticks(8), overlap: 4 },
  breather: { next: "build", lasts: ticks(8), overlap: 0 },
} as const satisfies Record<Director["pace"], { next: Director["pace"]; lasts: number; overlap: number }>;

/** The number of enemies and bullets on screen that counts as hectic. */
const FULL_INTENSITY = 45;
const SMOOTHING_SECONDS = 2;
const PEAK_INTENSITY = 0.7;

export function updatePacing({ director, enemies, bullets, player }: World): void {
  const crowding = Math.min(1, (enemies.length + bullets.length) / FULL_INTENSITY);
  director.intensity = lerp(director.intensity, crowding, perTick(1 / SMOOTHING_SECONDS));
  const { next, lasts } = PACES[director.pace];
  const peaked = director.pace === "build" && director.intensity >= PEAK_INTENSITY;
  if (player.respawnTicks > 0 || peaked || ++director.paceAge >= lasts) {
    director.pace = player.respawnTicks > 0 ? "breather" : next;
    director.paceAge = 0;
  }
}

export const allowedOverlap = ({ director }: World): number => PACES[director.pace].overlap;
