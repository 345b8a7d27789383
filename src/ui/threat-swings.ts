import { type Director, type Message, msg, type ThreatCause } from "../sim/internal.ts";

export const CAUSE_NAMES: Record<ThreatCause, Message> = {
  unhurt: msg("Flying unhurt"),
  quickKills: msg("Quick kills"),
  nearMisses: msg("Near misses"),
  damage: msg("Hits taken"),
  escapes: msg("Enemies let go"),
  slowKills: msg("Slow kills"),
};

export interface Swing {
  cause: ThreatCause;
  /** When it began, and how far it took the threat. */
  tick: number;
  change: number;
}

/** A smaller change than this would be shown as 0%. */
const SMALLEST = 0.005;

/** The director's samples, with consecutive ones of the same cause joined into one swing. */
export function swingsOf(history: Director["history"]): Swing[] {
  const swings: Swing[] = [];
  history.forEach(({ threat, cause }, index) => {
    const before = history[index - 1];
    if (!cause || !before) return;
    const last = swings.at(-1);
    if (last && before.cause === cause) last.change += threat - before.threat;
    else swings.push({ cause, tick: before.tick, change: threat - before.threat });
  });
  return swings.filter(({ change }) => Math.abs(change) >= SMALLEST);
}
