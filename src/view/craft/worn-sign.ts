/** An enemy wears one sign at a time. This chooses it, and tells.ts and guards.ts draw it. */
import { defences, type Enemy, type Tell } from "../../sim/internal.ts";
import { isOrdering } from "../captions/signs.ts";
import type { DrawContext } from "../context.ts";

/** `bounty` says that it pays to shoot it now, and `guard` that it is turning shots. */
export type WornSign = Tell | "bounty" | "guard";

const GLANCE_TICKS = 14;

export function signOf({ world, effects, time }: DrawContext, enemy: Enemy): WornSign | undefined {
  const { tell, guard, id } = enemy;
  if (tell) return tell;
  if (isOrdering(enemy, world)) return "order";
  const { bounty, shield } = defences.get(enemy);
  if (bounty) return "bounty";
  const sinceHit = time - (effects.hits.get(id) ?? Number.NEGATIVE_INFINITY);
  return guard !== null && !shield && sinceHit < GLANCE_TICKS ? "guard" : undefined;
}
