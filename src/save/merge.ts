/** Joining two saves, as an import does. */

import { ranked } from "../career/boards.ts";
import { joinProgress } from "../career/progress.ts";
import { canonicalJson } from "../replay/canonical-json.ts";
import { keptReplays } from "./best-replays.ts";
import { mergeFiles } from "./rival.ts";
import type { Rows, Save, StoredWave } from "./save.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";
import { withRun } from "./suspended.ts";
import { freeName } from "./unique.ts";

/**
 * Loses nothing of `ours`: their settings only replace our defaults.
 * If both have a run, ours stays, and theirs ends with its score entered.
 */
export function merge(ours: Save, theirs: Save): Save {
  const chosen = Object.entries(ours.settings).filter(
    ([name, value]) => canonicalJson(value) !== canonicalJson(DEFAULT_SETTINGS[name as keyof Settings]),
  );
  const merged = {
    ...joinProgress(ours, theirs),
    ...mergeRows(ours, theirs),
    settings: { ...theirs.settings, ...Object.fromEntries(chosen) },
    rival: mergeFiles(ours.rival, theirs.rival),
    calendar: { ...theirs.calendar, ...ours.calendar },
    run: theirs.run,
  };
  return ours.run ? withRun(merged, ours.run) : merged;
}

export const mergeRows = (ours: Rows, theirs: Rows): Rows => ({
  scores: ranked([...ours.scores, ...theirs.scores]),
  waves: [...newWaves(ours.waves, theirs.waves), ...ours.waves],
  replays: keptReplays([...ours.replays, ...theirs.replays]),
});

/** What a stored wave holds, whatever its name. */
export const contentsOf = ({ squadrons, pack }: StoredWave): string => pack ?? canonicalJson(squadrons);

/** Those of their waves that we lack. One whose name is taken becomes "name 2", unless we have it under any name. */
export function newWaves(ours: StoredWave[], theirs: StoredWave[]): StoredWave[] {
  const names = new Set(ours.map(({ name }) => name));
  const contents = new Set(ours.map(contentsOf));
  return theirs.flatMap((wave) => {
    if (names.has(wave.name) && contents.has(contentsOf(wave))) return [];
    const name = freeName(wave.name, names);
    names.add(name);
    return { ...wave, name };
  });
}
