import { createReadStream } from "node:fs";
import { blob } from "node:stream/consumers";
import { MAX_REPLAY_BYTES, ReplayError, readReplayFile } from "../replay/file.ts";
import type { Replay } from "../replay/replay.ts";
import { verdictOn } from "../replay/verify.ts";
import { dateOfSeed, inEnglish, MODE_RULES, perTick, RULES_VERSION } from "../sim/internal.ts";
import { fileError, UsageError } from "./errors.ts";

const HELP = `Usage: softkey-squadron verify FILE

Flies a replay that the game saved, to see whether it makes the score that it claims.
Exits with 0 if it does, 1 if it does not or cannot be read, and 2 if other rules made it and it plays out differently now.`;

async function read(file: string): Promise<Replay> {
  try {
    // One byte past the limit is enough to refuse a file, however large it is.
    return await readReplayFile((await blob(createReadStream(file, { end: MAX_REPLAY_BYTES }))) as Blob);
  } catch (error) {
    throw error instanceof ReplayError
      ? new UsageError(`${file}: ${error.message}`)
      : fileError("verify", file, error);
  }
}

function describe({ terms, ghost, speed }: Replay): string {
  const { mode, stage, alert, level, seed, plane, modules, adaptive, lineup } = terms;
  const { boards, adapts, composesWaves } = MODE_RULES[mode];
  return [
    boards === "date" ? `${mode} ${dateOfSeed(seed)}` : `${[mode, stage].join(" ").trim()}, seed ${seed}`,
    level,
    alert && alert > 1 && `alert ${alert}`,
    [plane, ...modules].join(" + "),
    !adaptive && adapts && "adaptation off",
    lineup.fixed && !composesWaves && "an earlier run's squadrons",
    speed < 1 && `slowed to ${Math.round(speed * 100)}%`,
    `${Math.round(perTick(ghost.ticks))} s`,
  ]
    .filter(Boolean)
    .join(", ");
}

export async function verify(args: string[]): Promise<void> {
  const [file] = args;
  if (args.includes("--help")) return console.log(HELP);
  if (!file || args.length > 1)
    throw new UsageError(`verify: expected one replay file, but got ${args.length || "none"}`);
  const replay = await read(file);
  const grouped = (value: number): string => value.toLocaleString("en-GB");
  const score = grouped(replay.ghost.score);
  const verdict = verdictOn(replay);
  console.log(describe(replay));
  if (verdict.type === "proved") {
    const { status, stage, continues } = verdict.world;
    console.log(
      `Proved: ${score} points, ${status === "playing" ? "left" : status} in stage ${stage}${continues ? `, continues used: ${continues}` : ""}`,
    );
  } else if (verdict.type === "false") {
    const cause = inEnglish(verdict.cause, grouped);
    console.log(`Not proved: it claims ${score} points but, flown again, ${cause}`);
    process.exitCode = 1;
  } else {
    console.log(
      `Not checked: its ${score} points were made under other rules (${replay.rules}; these are ${RULES_VERSION}), and it plays out differently now. It is still a ghost in the game`,
    );
    process.exitCode = 2;
  }
}
