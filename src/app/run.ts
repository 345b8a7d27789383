import { boardOf } from "../career/boards.ts";
import { localDay } from "../career/calendar.ts";
import { largerOf, totalsIn } from "../career/totals.ts";
import { type Ghost, startGhost } from "../replay/ghost.ts";
import type { Replay } from "../replay/replay.ts";
import { isCurrent } from "../save/best-replays.ts";
import { resumeRun } from "../save/resume.ts";
import { type Counts, NOTHING_EARNED, type RunMetadata, type SuspendedRun } from "../save/save.ts";
import type { RunPosition } from "../save/suspended.ts";
import { type Boards, type Loadout, MODE_RULES, type RivalFile, type World } from "../sim/internal.ts";
import type { Playable } from "../view/types.ts";
import { createRecording, type Recording, recordingOf } from "./recording.ts";

/** The player's run: its world, and what goes with it that the rules know nothing of. */
export interface Run extends RunMetadata {
  world: World;
  /** From the start or, if what came before it was suspended is lost, from where it was continued. */
  recording: Recording;
  /** The ghost that it leaves. It has one, and a replay, only while its recording is whole and under an hour long. */
  trail: Ghost | undefined;
  /** The replay of a run that was already over when it was rebuilt from its checkpoint. A continue puts it out of date. */
  finishedReplay?: Replay;
  /** The kinds of enemy that have appeared. */
  met: Set<string>;
  /** The names of the lines that have been heard on its radio. */
  heard: Set<string>;
  /** Where it was when this tab last stored it or took it up. */
  stored?: RunPosition;
  /** The most that its totals had come to then, the rival's file and the lasting blackboards. The save already holds that much of each. */
  logged: Counts;
  filed: RivalFile;
  lasting: Boards;
  /** What the hangar held at take-off. A goal may have lent the run something else. */
  hangar?: Loadout;
  /** The parts of the field that the page has laid words over. */
  covered?: Playable["covered"];
  /** The tick of the first milestone that it has passed since it was last saved. */
  unsavedSince?: number;
  /** It was taken up from its checkpoint, and not from the tick where it stopped. */
  isRewound?: boolean;
  /** Its loop threw, so its world must not be stored again. */
  crashed?: boolean;
}

const runIn = (world: World, metadata: RunMetadata): Run => ({
  ...metadata,
  world,
  recording: createRecording(world),
  trail: startGhost(world),
  met: new Set(),
  heard: new Set(),
  logged: totalsIn(world),
  filed: { ...world.rival },
  lasting: { ...world.lasting },
});

export function createRun(world: World, takeOff: Omit<RunMetadata, "day" | "earned">): Run {
  const today = localDay(new Date(takeOff.startedAt));
  // The calendar or a link can bring another day's Daily, which does not count for the streak.
  const day = today.date === boardOf(world).date ? today : null;
  return runIn(world, { ...takeOff, day, earned: NOTHING_EARNED });
}

export function metadataOf(run: RunMetadata): RunMetadata {
  const { startedAt, speed, toBeat, ghost, day, earned, earlierTicks } = run;
  return { startedAt, speed, toBeat, ghost, day, earned, earlierTicks };
}

/** One from today's rules that could not make its world again is damaged, and is not worth keeping. */
const earlierRulesReplay = ({ replay }: SuspendedRun): Replay | undefined =>
  replay && !isCurrent(replay) ? replay : undefined;

export function restoreRun(suspended: SuspendedRun): Run {
  const { world, run, isRewound } = resumeRun(suspended);
  const { replay } = run;
  const earlier = replay?.ghost.ticks === world.tick ? recordingOf(replay) : undefined;
  return {
    ...runIn(world, metadataOf(run)),
    ...(earlier && { recording: earlier }),
    // A world that is rebuilt from its checkpoint counts its ticks from 0 again.
    logged: { ...largerOf(totalsIn(world), run.logged ?? {}), ticks: world.tick },
    trail: earlier && structuredClone(replay?.ghost),
    finishedReplay: !earlier && world.status !== "playing" ? earlierRulesReplay(suspended) : undefined,
    isRewound,
    stored: { checkpoint: run.checkpoint, startedAt: run.startedAt },
  };
}

/** Practice, the lab's scenes and stress tests are never suspended, so they cannot take the place of a run that matters. */
export const isKept = ({ mode, debug }: World): boolean =>
  MODE_RULES[mode].kept !== "never" && !debug.immortal;
