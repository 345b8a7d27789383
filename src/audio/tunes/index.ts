import type { World } from "../../sim/internal.ts";
import { arctic } from "./arctic.ts";
import { boss } from "./boss.ts";
import { canyon } from "./canyon.ts";
import { city } from "./city.ts";
import { cleared } from "./cleared.ts";
import { ending } from "./ending.ts";
import { finale } from "./finale.ts";
import { fortress } from "./fortress.ts";
import { gameOver } from "./game-over.ts";
import { islands } from "./islands.ts";
import { title } from "./title.ts";

export const TUNES = {
  title,
  islands,
  canyon,
  city,
  arctic,
  fortress,
  boss,
  finale,
  ending,
  cleared,
  gameOver,
};

export type TuneName = keyof typeof TUNES;

/** What should be playing in a run. Nothing plays during the boss warning, so that its siren is heard. */
export function tuneFor({ mode, status, progress, landscape }: World): TuneName | null {
  if (mode === "scene") return landscape;
  if (status !== "playing") return status === "won" ? "ending" : "gameOver";
  if (progress.phase === "tally") return "cleared";
  if (progress.phase === "boss") return "boss";
  return progress.phase === "warning" ? null : landscape;
}
