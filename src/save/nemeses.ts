/** The nemeses of the last few races. Each is a pack among the save's waves, marked so that a later one may take its place. */
import { hasAlerts } from "../career/arms-race.ts";
import { nemesisOf, type Race, resumeFrom } from "../sim/internal.ts";
import type { Save, StoredNemesis, StoredWave, SuspendedRun } from "./save.ts";
import { runId } from "./suspended.ts";

export const KEPT_NEMESES = 6;

export const isNemesis = (row: StoredWave): row is StoredNemesis => row.nemesis !== undefined;

/** The latest first. */
export const nemesesIn = ({ waves }: Pick<Save, "waves">): StoredNemesis[] =>
  waves.filter(isNemesis).sort((a, b) => b.nemesis.at - a.nemesis.at);

/** Until then, its designs owe nothing to the player. */
export const hasBred = (race: Pick<Race, "population"> | null): boolean =>
  !!race?.population.some(({ parents }) => parents.length > 0);

/** Keeps the nemesis of a run that has ended, in place of the oldest. If a run ends twice, the later round's stands. */
export function withNemesis(save: Save, run: SuspendedRun): Save {
  const { checkpoint, startedAt } = run;
  const { race, mode, stage: round, outcome } = checkpoint;
  const name = `nemesis ${runId(run)}`;
  const kept = nemesesIn(save);
  const isBehind = kept.some((row) => row.name === name && (row.nemesis.won || row.nemesis.round > round));
  if (!race || !hasBred(race) || isBehind) return save;

  const pack = nemesisOf(resumeFrom(checkpoint));
  const nemesis = {
    ...{ title: pack.name, at: startedAt, round, won: outcome === "won" },
    ...(hasAlerts(mode) && { alert: race.alert }),
  };
  const spared: StoredWave[] = kept.filter((row) => row.name !== name).slice(0, KEPT_NEMESES - 1);
  const others = save.waves.filter((row) => !isNemesis(row) || spared.includes(row));
  return { ...save, waves: [{ name, pack: JSON.stringify(pack), nemesis }, ...others] };
}
