/**
 * A challenge as the text of a link: `mode-level-seed-score`, the rest of its terms, any ghost, and a checksum,
 * with full stops between them. The first release's links have only the first and the last, with a hyphen between.
 */
import * as v from "valibot";
import { fromBase64Url, toBase64Url } from "../platform/codes.ts";
import { checksum, LEVELS, type Lineup, MessageError, MODE_RULES, msg, range } from "../sim/internal.ts";
import { fromDigits, toDigits } from "./digits.ts";
import { type Ghost, GhostSchema, PointsSchema, packGhost, unpackGhost } from "./ghost.ts";
import { migrateRules } from "./migrations.ts";
import { type Replay, RulesSchema, SpeedSchema } from "./replay.ts";
import { isDate, isDated, type RunConfig, RunConfigSchema } from "./run-config.ts";

/** One from the first release has only a mode, a level, a seed and a score. */
export interface Challenge
  extends Pick<RunConfig, "mode" | "level" | "seed">,
    Partial<Omit<RunConfig, "mode" | "level" | "seed">> {
  /** The score to beat. */
  score: number;
  /** The slowest game speed that the sender used, and the sender's `RULES_VERSION`. */
  speed?: number;
  rules?: number;
  ghost?: Ghost;
}

export const challengeOf = ({ terms, ghost, speed, rules }: Replay): Challenge => ({
  ...terms,
  score: ghost.score,
  speed,
  rules,
  ghost,
});

export const MAX_LINK_LENGTH = 2000;
/** The most that a ghost's scale, the checksum and their full stops can take. */
const RESERVED = 100;
/** With fewer digits than this, a ghost would not fly as its pilot did. */
const SMALLEST_GHOST = 200;

/** A wave is four digits: the stage, the wave, and two for the threat in hundredths. */
const packThreats = (threats: Lineup["waveThreats"]): string =>
  threats
    .map(
      ([stage, wave, threat]) =>
        toDigits(stage, 1) + toDigits(wave, 1) + toDigits(Math.round(threat * 100), 2),
    )
    .join("");

const unpackThreats = (text: string): Lineup["waveThreats"] =>
  range(Math.floor(text.length / 4)).map((index) => [
    fromDigits(text, 4 * index, 1),
    fromDigits(text, 4 * index + 1, 1),
    fromDigits(text, 4 * index + 2, 2) / 100,
  ]);

/** `room` is how many characters it may take. */
export function writeChallenge(
  { mode, level, seed, score, lineup, ghost, ...rest }: Challenge,
  room: number,
): string {
  const battle = [mode, level, seed >>> 0, score].join("-");
  if (!lineup) return `${battle}-${checksum(battle)}`;
  const head = (scale?: object): string =>
    `${battle}.${toBase64Url(JSON.stringify({ ...rest, notes: packThreats(lineup.waveThreats), forks: lineup.forks, scale }))}`;
  const left = room - head().length - RESERVED;
  const packed =
    ghost && MODE_RULES[mode].ghosts && left >= SMALLEST_GHOST ? packGhost(ghost, left) : undefined;
  const text = packed ? `${head(packed.scale)}.${packed.digits}` : head();
  return `${text}.${checksum(text)}`;
}

const Head = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    speed: SpeedSchema,
    rules: v.pipe(v.unknown(), v.transform(migrateRules), RulesSchema),
    notes: v.string(),
    scale: v.optional(v.object({ ticks: v.number(), step: v.number(), highest: v.number() })),
  }),
);

const DAMAGED = msg("This challenge link is damaged or cut short. Ask for it again.");

function checked<Value>(name: string, schema: v.GenericSchema<unknown, Value>, value: unknown): Value {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0])?.split(".")[0] ?? name;
  throw new MessageError(
    // Translators: {field} is a name from the link's format, such as "seed", and stays in English.
    msg("This challenge link cannot be flown: its {field} is wrong, or needs a newer version of the game.", {
      field,
    }),
  );
}

const BATTLE = /^([a-z-]+)-([a-z]+)-(\d{1,10})-(\d{1,15})$/;
/** The checksum is the last run of letters and digits. Punctuation that a sentence left after it is no part of it. */
const SIGNED = /^(?<body>.*)[.-](?<check>[a-z\d]+)\W*$/;

/** Throws a message for the player. */
export function readChallenge(given: string): Challenge {
  // Spaces from a wrapped line are not part of it.
  const text = given.replace(/\s/g, "");
  if (text.length > MAX_LINK_LENGTH)
    throw new MessageError(msg("This challenge link is over 2,000 characters, which is too long to be one."));
  const { body = "", check } = SIGNED.exec(text)?.groups ?? {};
  if (check !== checksum(body)) throw new MessageError(DAMAGED);
  const [summary = "", head, digits = ""] = body.split(".");
  const [mode, level, seed, score] = BATTLE.exec(summary)?.slice(1) ?? [];
  if (!mode) throw new MessageError(DAMAGED);
  const battle = { mode, level, seed: Number(seed) };
  if (head === undefined) return { ...checked("battle", FirstBattle, battle), score: Number(score) };

  const { speed, rules, notes, forks, scale, ...rest } = checked("terms", Head, fromHead(head));
  const terms = checked("terms", RunConfigSchema, {
    ...rest,
    ...battle,
    lineup: { fixed: true, waveThreats: unpackThreats(notes), ...(forks !== undefined && { forks }) },
  });
  const challenge = { ...terms, score: checked("score", PointsSchema, Number(score)), speed, rules };
  if (!scale) return challenge;
  const ghost = { ...unpackGhost(scale, digits), plane: terms.plane, score: challenge.score };
  if (!v.is(GhostSchema, ghost))
    throw new MessageError(msg("This challenge link cannot be flown: its ghost is damaged."));
  return { ...challenge, ghost };
}

function fromHead(head: string): string {
  try {
    return fromBase64Url(head);
  } catch {
    throw new MessageError(DAMAGED);
  }
}

const FirstBattle = v.pipe(
  v.object({
    mode: v.picklist(["campaign", "endless", "daily"]),
    level: v.picklist(LEVELS),
    seed: v.number(),
  }),
  v.forward(
    v.check(({ mode, seed }) => !isDated({ mode }) || isDate(seed)),
    ["seed"],
  ),
);
