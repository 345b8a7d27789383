/** How the rival's file comes into a world, and how it is kept apart from the other lasting boards. */
import * as v from "valibot";
import { BOARD_LIMITS, type Boards, type Entries, LastingSchema } from "./blackboards/data.ts";
import {
  ENDS,
  MOST_ENDINGS,
  NOTEBOOK_NAMES,
  NOTEBOOKS,
  type Notebook,
  type RivalFile,
  rivalFile,
} from "./content/rival/file.ts";
import { watchPlayer } from "./content/rival/watch.ts";
import { modeOf } from "./game-content.ts";
import { fields, keyLike, listUpTo, oneOf, type Rule, rule, wholeFrom } from "./validation.ts";
import type { World } from "./world.ts";

export type { RivalFile };

export const BLANK_FILE: Readonly<RivalFile> = rivalFile.initial;

/** A file may hold more than she now keeps, up to this many notes. */
const MOST_NOTES = 200;
const CUED: Notebook[] = ["climb", "track"];

function notesFor(name: Notebook): Rule<string> {
  const { outcomes } = NOTEBOOKS[name];
  const isCued = CUED.includes(name);
  const form = new RegExp(`^(${isCued ? "[a-z]" : ""}[${outcomes}]){0,${MOST_NOTES}}$`);
  return rule(
    `up to ${MOST_NOTES} of the letters ${outcomes}${isCued ? ", each after a small letter" : ""}`,
    (input) => typeof input === "string" && form.test(input),
  );
}

const COUNT = wholeFrom(0, Number.MAX_SAFE_INTEGER);
const NAME = keyLike(/^[\w-]{1,40}$/, "a name of up to 40 letters, digits and hyphens");
const MOST_CLAIMS = 40;

/** A schema for each field. One that a file lacks is blank. */
export const FILE_FIELDS = Object.fromEntries(
  Object.entries({
    duels: COUNT,
    ...Object.fromEntries(NOTEBOOK_NAMES.map((name) => [name, notesFor(name)])),
    endings: listUpTo(MOST_ENDINGS, "endings", fields({ duel: COUNT, end: oneOf(ENDS), plane: NAME })),
    said: listUpTo(MOST_CLAIMS, "claims", NAME),
  }).map(([name, schema]) => [name, v.optional(schema, BLANK_FILE[name as keyof RivalFile])]),
) as Record<string, v.GenericSchema>;

export const RivalFileSchema = fields(FILE_FIELDS) as unknown as v.GenericSchema<unknown, RivalFile>;

export const isBlankFile = (file: Partial<RivalFile>): boolean =>
  Object.values(file).every((field) => (typeof field === "number" ? field : (field?.length ?? 0)) === 0);

/** The rival forgets all that she knows, in the middle of a run. */
export function burnRivalFile(world: World): void {
  world.lasting = withoutRival(world.lasting);
  world.rival = { ...BLANK_FILE };
}

/** The board that each file was last copied from. A board is replaced whenever it is written to. */
const copiedFrom = new WeakMap<RivalFile, Entries>();

/** Brings `world.rival` up to date with her board. */
export function showRivalFile({ lasting, rival }: World): void {
  if (!lasting.rival || copiedFrom.get(rival) === lasting.rival) return;
  copiedFrom.set(Object.assign(rival, lasting.rival), lasting.rival);
}

/** She watches all the flying of a mode that keeps what she learns, and of any other once she has met the player. */
export function updateRivalFile(world: World): void {
  if (world.rival.duels > 0 || modeOf(world).updatesLastingMemory) watchPlayer(world);
  showRivalFile(world);
}

/** Saves, checkpoints and replays keep her file by itself, as it can be merged and burnt, and the other boards beside it. */
export const withoutRival = ({ rival: _, ...others }: Boards): Boards => others;

/** A blank file is left out, as any board is until it is written to. */
export const withRival = (boards: Boards, file: Partial<RivalFile>): Boards =>
  isBlankFile(file) ? withoutRival(boards) : { ...boards, rival: { ...v.parse(RivalFileSchema, file) } };

export const MOST_OTHER_BOARDS = BOARD_LIMITS.boards - 1;

export const OtherBoardsSchema: v.GenericSchema<unknown, Boards> = v.pipe(
  LastingSchema,
  v.transform(withoutRival),
  v.maxEntries(MOST_OTHER_BOARDS),
);
