/**
 * The threat picks each wave's squadrons and chasers. A run notes the threat that each wave went by and the side
 * that it took at each fork. A challenge goes by its sender's, so that everyone who takes it up meets what the sender met.
 */
import * as v from "valibot";
import { SIDES, type Side } from "../set-pieces/routes.ts";
import type { Lineup, World } from "../world.ts";

/** A campaign has under a hundred waves. */
const MAX_WAVES = 500;

const place = v.pipe(v.number(), v.integer(), v.minValue(0));

export const LineupSchema: v.GenericSchema<Lineup> = v.object({
  fixed: v.boolean(),
  waveThreats: v.pipe(
    v.array(v.tuple([place, place, v.pipe(v.number(), v.minValue(0), v.maxValue(1))])),
    v.maxLength(MAX_WAVES),
  ),
  forks: v.optional(v.pipe(v.array(v.tuple([place, v.picklist(SIDES)])), v.maxLength(MAX_WAVES))),
});

/** A mode that composes its waves keeps to its starting threat, so that its seed alone picks them. */
export const createLineup = (start: number, composed: boolean, given?: Lineup | null): Lineup => ({
  fixed: composed || !!given?.fixed,
  waveThreats: given?.waveThreats.length ? [...given.waveThreats] : [[0, 0, start]],
  ...(given?.forks && { forks: given.forks }),
});

/** The threat that picks the squadrons of the wave now starting. Past the end of a fixed lineup, its last threat holds. */
export function lineupThreat({ lineup, stage, progress: { wave }, threat }: World): number {
  const { fixed, waveThreats } = lineup;
  const [notedStage, notedWave, noted = threat] =
    waveThreats.findLast(([atStage, atWave]) => atStage < stage || (atStage === stage && atWave <= wave)) ??
    waveThreats[0] ??
    [];
  if (fixed || (notedStage === stage && notedWave === wave)) return noted;
  // In hundredths, a threat is short enough for a link.
  const rounded = Math.round(threat * 100) / 100;
  waveThreats.push([stage, wave, rounded]);
  return rounded;
}

export const sideNoted = ({ lineup, stage }: World): Side | undefined =>
  lineup.forks?.find(([atStage]) => atStage === stage)?.[1];

/** After a continue a fork is flown again, and the later choice stands. */
export function noteSide({ lineup, stage }: World, side: Side): void {
  if (lineup.fixed) return;
  lineup.forks = [...(lineup.forks ?? []).filter(([atStage]) => atStage !== stage), [stage, side]];
}
