import { type Message, msg, msgIn, RULES_VERSION, step, type World } from "../sim/internal.ts";
import { canonicalJson } from "./canonical-json.ts";
import { extendGhost, startGhost } from "./ghost.ts";
import { readInputs } from "./inputs.ts";
import { type Replay, repeatMenuActions, startOf } from "./replay.ts";
import { configOf } from "./run-config.ts";

export type Verdict =
  | { type: "proved"; world: World }
  /** It does not play out as it says, but other rules made it, so that is no sign of a false score. */
  | { type: "otherRules" }
  /** `cause` ends a sentence that starts "Flown again,". */
  | { type: "false"; cause: Message };

const SLICE_TICKS = 300;

function* flyAgain(replay: Replay): Generator<number, Verdict> {
  const { ticks, score } = replay.ghost;
  const inputs = readInputs(replay.inputs, ticks);
  if (!inputs)
    return {
      type: "false",
      cause: msgIn("why a replay is not proved", "its inputs do not match its length"),
    };
  const world = startOf(replay);
  const ghost = startGhost(world);
  for (const [index, input] of inputs.entries()) {
    repeatMenuActions(world, replay.burns);
    if (world.status !== "playing")
      return { type: "false", cause: msgIn("why a replay is not proved", "it ends before its inputs do") };
    step(world, input);
    extendGhost(ghost, world);
    if (index % SLICE_TICKS === 0) yield index / ticks;
  }
  if (replay.left) repeatMenuActions(world, replay.burns);
  if (world.score !== score)
    // Translators: Why a replay is not proved.
    return { type: "false", cause: msg("it scores {score}", { score: world.score }) };
  if (world.status === "playing" && !replay.left)
    return { type: "false", cause: msgIn("why a replay is not proved", "it does not end") };
  if (canonicalJson(configOf(world)) !== canonicalJson(replay.terms))
    return {
      type: "false",
      cause: msgIn("why a replay is not proved", "its terms are not those that it states"),
    };
  if (canonicalJson({ ...ghost, score }) !== canonicalJson(replay.ghost))
    return { type: "false", cause: msgIn("why a replay is not proved", "it does not fly as its ghost does") };
  return { type: "proved", world };
}

/**
 * Flies a replay again, to see if it comes to its score. One from other rules is tried too, as most changes leave
 * most runs alone. It yields the share done so far.
 */
function* verify(replay: Replay): Generator<number, Verdict> {
  const verdict = yield* flyAgain(replay);
  return verdict.type === "false" && replay.rules !== RULES_VERSION ? { type: "otherRules" } : verdict;
}

export function verdictOn(replay: Replay): Verdict {
  const check = verify(replay);
  let slice = check.next();
  while (!slice.done) slice = check.next();
  return slice.value;
}

/** The same, a slice at a time, so that a page goes on drawing. */
export async function verdictInSlices(
  replay: Replay,
  onProgress?: (share: number) => void,
): Promise<Verdict> {
  const check = verify(replay);
  let slice = check.next();
  for (; !slice.done; slice = check.next()) {
    onProgress?.(slice.value);
    await new Promise((resume) => setTimeout(resume));
  }
  return slice.value;
}
