/** A replay as a file: its JSON, with a format, a version and a checksum. */
import * as v from "valibot";
import { checksum, MessageError, msg, plural } from "../sim/internal.ts";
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

export class ReplayError extends MessageError {}

export async function readReplayFile(file: Blob): Promise<Replay> {
  if (file.size > MAX_REPLAY_BYTES)
    throw new ReplayError(
      msg("That is over {size} MB, which is too large to be a replay.", { size: MAX_MB }),
    );
  const text = await file.text();
  if (text.includes("\0"))
    throw new ReplayError(msg("That is not UTF-8 text. Use the file as the game saved it."));
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success && text.includes(FORMAT))
    throw new ReplayError(msg("The replay is damaged or cut short: it is not valid JSON."));
  if (!json.success || !v.is(Header, json.output))
    throw new ReplayError(msg("That is not a Softkey Squadron replay."));
  const { format: _, version, checksum: claimed, ...written } = json.output;
  if (version > VERSION) throw new ReplayError(msg("The replay is from a newer version of the game."));
  if (v.is(TooLong, json.output))
    throw new ReplayError(
      plural(
        MAX_MINUTES,
        "The replay is over # minute long, which is too long.",
        "The replay is over # minutes long, which is too long.",
      ),
    );

  const current = version < VERSION ? migrateReplay(written) : written;
  const { success, output: replay, issues } = v.safeParse(ReplaySchema, current, { abortEarly: true });
  if (!success) {
    const field = String(v.getDotPath(issues[0]));
    // Translators: {field} is a path in the file, such as "terms.seed".
    throw new ReplayError(msg("The replay is damaged: {field} is missing or wrong.", { field }));
  }
  if (!matchesChecksum(written, claimed))
    throw new ReplayError(msg("The replay is damaged: it does not match its checksum."));
  if (!readInputs(replay.inputs, replay.ghost.ticks))
    throw new ReplayError(msg("The replay is damaged: its inputs do not match its length."));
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
