/** Joining two saves, as an import does. */

import { ranked } from "../career/boards.ts";
import { joinProgress } from "../career/progress.ts";
import { canonicalJson } from "../replay/canonical-json.ts";
import { keptReplays } from "./best-replays.ts";
import { joinBoards } from "./lasting.ts";
import { mergeFiles } from "./rival.ts";
import { hasEnded, joinEnded, withRun, withRunEnded } from "./runs.ts";
import type { Rows, Save, StoredWave, SuspendedRun } from "./save.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";
import { isLater, isSamePoint, runId, runInPlaceOf } from "./suspended.ts";
import { freeName, stemOf } from "./unique.ts";

/** Two runs that want the same place in a save. */
export interface Clash {
  ours: SuspendedRun;
  theirs: SuspendedRun;
}

export const clashesBetween = (ours: Save, theirs: Save): Clash[] =>
  theirs.runs.flatMap((run) => {
    const own = runInPlaceOf(ours, run);
    return own && !isSamePoint(own, run) && !hasEnded(ours, run) ? { ours: own, theirs: run } : [];
  });

/** For a merge that the player is not asked about: those of their runs that were flown after ours. */
export const laterRuns = (ours: Save, theirs: Save): SuspendedRun[] =>
  clashesBetween(ours, theirs).flatMap((clash) => (isLater(clash.theirs, clash.ours) ? clash.theirs : []));

/**
 * Loses nothing of `ours`: their settings only replace our defaults.
 * Where two runs clash, theirs is kept if it is among `taken`, and ours if not. The other ends.
 */
export function merge(ours: Save, theirs: Save, taken: SuspendedRun[] = []): Save {
  const chosen = Object.entries(ours.settings).filter(
    ([name, value]) => canonicalJson(value) !== canonicalJson(DEFAULT_SETTINGS[name as keyof Settings]),
  );
  const alive = ours.runs.map(runId);
  const joined: Save = {
    ...joinProgress(ours, theirs),
    ...mergeRows(ours, theirs),
    settings: { ...theirs.settings, ...Object.fromEntries(chosen) },
    rival: mergeFiles(ours.rival, theirs.rival),
    lasting: joinBoards(ours.lasting, theirs.lasting),
    settled: { ...theirs.settled, ...ours.settled },
    calendar: { ...theirs.calendar, ...ours.calendar },
    ended: joinEnded(ours.ended, theirs.ended).filter((id) => !alive.includes(id)),
  };
  return theirs.runs.toReversed().reduce((save, run) => {
    const own = runInPlaceOf(save, run);
    if (own && isSamePoint(own, run)) return save;
    if (taken.includes(run) || (!own && !hasEnded(ours, run))) return withRun(save, run);
    // Ours may be the same run at another point, which must outlive the end of theirs.
    const ended = withRunEnded(save, run);
    return { ...ended, runs: save.runs, ended: ended.ended.filter((id) => !alive.includes(id)) };
  }, joined);
}

export const mergeRows = (ours: Rows, theirs: Rows): Rows => ({
  scores: ranked([...ours.scores, ...theirs.scores]),
  waves: [...newWaves(ours.waves, theirs.waves), ...ours.waves],
  replays: keptReplays([...ours.replays, ...theirs.replays]),
});

/** What a stored wave holds, whatever its name. */
export const contentsOf = ({ squadrons, pack }: StoredWave): string => pack ?? canonicalJson(squadrons);

/** A wave is the same wave when an import has numbered its name. */
const identityOf = (wave: StoredWave): string => `${stemOf(wave.name)}\n${contentsOf(wave)}`;

/** Those of their waves that we lack. One whose name is taken becomes "name 2". */
export function newWaves(ours: StoredWave[], theirs: StoredWave[]): StoredWave[] {
  const names = new Set(ours.map(({ name }) => name));
  const held = new Set(ours.map(identityOf));
  return theirs.flatMap((wave) => {
    if (held.has(identityOf(wave))) return [];
    const name = freeName(wave.name, names);
    names.add(name);
    return { ...wave, name };
  });
}
