import { continueRun, step, type World } from "../sim/internal.ts";
import { canonicalJson } from "./canonical-json.ts";
import { extendGhost, startGhost } from "./ghost.ts";
import { readInputs } from "./inputs.ts";
import { type Replay, startOf } from "./replay.ts";
import { configOf } from "./run-config.ts";

export type Verdict =
  | { type: "proved"; world: World }
  | { type: "otherRules" }
  /** `cause` ends a sentence that starts "PartialReplay again,". */
  | { type: "false"; cause: string };

const SLICE_TICKS = 300;

/** Flies a replay again, to see if it comes to its score. It yields the share done so far, to let a page breathe. */
export function* verify(replay: Replay, rules: string): Generator<number, Verdict> {
  if (replay.rules !== rules) return { type: "otherRules" };
  const { ticks, score } = replay.ghost;
  const inputs = readInputs(replay.inputs, ticks);
  if (!inputs) return { type: "false", cause: "its inputs do not match its length" };
  const world = startOf(replay);
  const ghost = startGhost(world);
  for (const [index, input] of inputs.entries()) {
    // If there is input after a run is lost, the player must have used a continue.
    continueRun(world);
    if (world.status !== "playing") return { type: "false", cause: "it ends before its inputs do" };
    step(world, input);
    extendGhost(ghost, world);
    if (index % SLICE_TICKS === 0) yield index / ticks;
  }
  if (world.score !== score)
    return { type: "false", cause: `it scores ${world.score.toLocaleString("en-GB")}` };
  if (world.status === "playing") return { type: "false", cause: "it does not end" };
  if (canonicalJson(configOf(world)) !== canonicalJson(replay.terms))
    return { type: "false", cause: "its terms are not those that it states" };
  if (canonicalJson(ghost) !== canonicalJson(replay.ghost))
    return { type: "false", cause: "it does not fly as its ghost does" };
  return { type: "proved", world };
}
