/** A replay as a file: its JSON, with a format, a version and a checksum. */
import * as v from "valibot";
import { checksum } from "../sim/internal.ts";
import { canonicalJson } from "./canonical-json.ts";
import { MAX_MINUTES, MAX_TICKS } from "./ghost.ts";
import { readInputs } from "./inputs.ts";
import { migrateReplay } from "./migrations.ts";
import { type Replay, ReplaySchema } from "./replay.ts";
import { isDated } from "./run-config.ts";

const FORMAT = "softkey-squadron-replay";
const VERSION = 2;

/** An hour in which no two ticks are alike takes 1.4 MB. */
const MAX_MB = 2;
export const MAX_REPLAY_BYTES = MAX_MB * 2 ** 20;

const Header = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
const TooLong = v.looseObject({ ghost: v.looseObject({ ticks: v.pipe(v.number(), v.gtValue(MAX_TICKS)) }) });

export function replayFile(replay: Replay): File {
  const { mode, stage, seed, level } = replay.terms;
  const name = ["squadron", mode, stage, isDated({ mode }) ? seed : level, replay.ghost.score].filter(
    Boolean,
  );
  const text = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    checksum: checksum(canonicalJson(replay)),
    ...replay,
  });
  return new File([text], `${name.join("-")}.json`, { type: "application/json" });
}

/** Its message is for the player. */
export class ReplayError extends Error {}

export async function readReplayFile(file: Blob): Promise<Replay> {
  if (file.size > MAX_REPLAY_BYTES)
    throw new ReplayError(`That is over ${MAX_MB} MB, which is too large to be a replay.`);
  const text = await file.text();
  if (text.includes("\0"))
    throw new ReplayError("That is not UTF-8 text. Use the file as the game saved it.");
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success && text.includes(FORMAT))
    throw new ReplayError("The replay is damaged or cut short: it is not valid JSON.");
  if (!json.success || !v.is(Header, json.output))
    throw new ReplayError("That is not a Softkey Squadron replay.");
  const { format: _, version, checksum: claimed, ...written } = json.output;
  if (version > VERSION) throw new ReplayError("The replay is from a newer version of the game.");
  if (v.is(TooLong, json.output))
    throw new ReplayError(`The replay is over ${MAX_MINUTES} minutes long, which is too long.`);

  const current = version < VERSION ? migrateReplay(written) : written;
  const { success, output: replay, issues } = v.safeParse(ReplaySchema, current, { abortEarly: true });
  if (!success) throw damage(`${v.getDotPath(issues[0])} is missing or wrong`);
  if (!matchesChecksum(written, claimed)) throw damage("it does not match its checksum");
  if (!readInputs(replay.inputs, replay.ghost.ticks)) throw damage("its inputs do not match its length");
  return replay;
}

function matchesChecksum(written: unknown, claimed: unknown): boolean {
  try {
    return claimed === checksum(canonicalJson(written));
  } catch {
    // It is nested too deeply to write out, which no replay is.
    return false;
  }
}

const damage = (cause: string): ReplayError => new ReplayError(`The replay is damaged: ${cause}.`);
