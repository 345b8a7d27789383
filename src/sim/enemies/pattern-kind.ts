import { arrived } from "../ai/conditions.ts";
import { pattern as patternGun } from "../ai/guns/pattern.ts";
import { on } from "../ai/mind.ts";
import { sway } from "../ai/movement/station.ts";
import type { Pattern } from "../patterns/pattern.ts";
import { type EnemyKind, enemy } from "./kind.ts";

/** An enemy that flies in, holds still and fires a pattern again and again, for a minute: something to fly against. */
export const patternKind = (pattern: Pattern, name = "pattern"): EnemyKind =>
  enemy({
    name,
    title: "Pattern",
    thinks: "Fires one pattern, again and again.",
    hp: 1500,
    size: [40, 28],
    stay: 60,
    mind: {
      states: {
        arrive: { does: [sway({ swing: 0, speed: 120 })], exits: [on(arrived(), "fire")] },
        fire: { does: [patternGun(pattern, { meanDelay: 1.5, deviation: 0 })] },
      },
    },
  });
