/** The rival's file in the save, and which runs may read it or add to it. */
import { MODE_RULES, type RivalFile, TOPIC_NAMES, type World } from "../sim/internal.ts";
import type { RunMetadata } from "./save.ts";

type Battle = Pick<World, "mode"> & Pick<RunMetadata, "toBeat">;

/** Daily and a challenge must be the same battle for everyone, so the rival starts them blank. */
export const usesRivalMemory = ({ mode, toBeat }: Battle): boolean =>
  MODE_RULES[mode].usesLastingMemory && toBeat === null;

/** Practice is for trying things out, so what it sees there is not kept. */
export const updatesRivalMemory = (battle: Battle): boolean =>
  usesRivalMemory(battle) && MODE_RULES[battle.mode].updatesLastingMemory;

/** Keeps the fuller notes on each habit. Joining them would count twice whatever both files hold. */
export function mergeFiles(ours: RivalFile, theirs: RivalFile): RivalFile {
  const merged = { ...ours, duels: Math.max(ours.duels, theirs.duels) };
  for (const topic of TOPIC_NAMES)
    if (theirs[topic].length > ours[topic].length) merged[topic] = theirs[topic];
  return merged;
}
