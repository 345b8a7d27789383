import type { Replay } from "../replay/replay.ts";
import { verdictInSlices } from "../replay/verify.ts";
import { isCurrent, keptReplays } from "./best-replays.ts";
import type { Save } from "./save.ts";

/**
 * Flies each imported replay that would become a best of ours, and leaves out any that does not make its score.
 * The rest of the save is as it was.
 */
export async function proveImport(ours: Save, theirs: Save): Promise<{ proved: Save; refused: number }> {
  const held = new Set(ours.replays);
  const wouldBeKept = keptReplays([...ours.replays, ...theirs.replays]).filter((replay) => !held.has(replay));
  const ofRuns = theirs.runs.flatMap(({ replay }) => replay ?? []);
  const unproved = new Set<Replay | null>();
  for (const replay of [...wouldBeKept, ...ofRuns].filter(isCurrent))
    if ((await verdictInSlices(replay)).type !== "proved") unproved.add(replay);
  const proved = {
    ...theirs,
    replays: wouldBeKept.filter((replay) => !unproved.has(replay)),
    runs: theirs.runs.map((run) => (unproved.has(run.replay) ? { ...run, replay: null } : run)),
  };
  return { proved, refused: unproved.size };
}
