import * as v from "valibot";
import { BOARD_LIMITS, type Boards, LastingSchema } from "./blackboards/data.ts";
import { rivalFile } from "./content/rival/beliefs.ts";
import { fields, type Rule, rule, wholeFrom } from "./validation.ts";
import type { World } from "./world.ts";

/**
 * What the rival has seen the player do. Each habit has a string of notes, a letter for each time that the player
 * had the choice, the oldest first. It holds no conclusions, so it means the same under any balance.
 */
export interface RivalFile {
  /** How many duels have begun. */
  duels: number;
  /** The side on which the player passed an aimed shot: L or R. */
  dodge: string;
  /** The third of the screen that the player was in: L, M or R. */
  seat: string;
  /** Whether the player closed in while it reloaded: Y or N. */
  rush: string;
  /** Whether the player bombed a barrage: Y or N. */
  bomb: string;
}

export const BLANK_FILE: Readonly<RivalFile> = rivalFile.initial;

const MOST_NOTES = 200;

const notes = (letters: string): Rule<string> =>
  rule(
    `up to ${MOST_NOTES} of the letters ${letters}`,
    (input) =>
      typeof input === "string" &&
      input.length <= MOST_NOTES &&
      [...input].every((letter) => letters.includes(letter)),
  );

export const RivalFileSchema: v.GenericSchema<unknown, RivalFile> = fields({
  duels: wholeFrom(0, Number.MAX_SAFE_INTEGER),
  dodge: notes("LR"),
  seat: notes("LMR"),
  rush: notes("YN"),
  bomb: notes("YN"),
});

/** The rival forgets all that she knows, in the middle of a run. */
export function burnRivalFile(world: World): void {
  world.lasting = withoutRival(world.lasting);
  world.rival = { ...BLANK_FILE };
}

/** Brings `world.rival` up to date with her board. */
export function showRivalFile(world: World): void {
  if (world.lasting.rival) Object.assign(world.rival, world.lasting.rival);
}

/** Saves, checkpoints and replays keep her file by itself, as it can be merged and burnt, and the other boards beside it. */
export const withoutRival = ({ rival: _, ...others }: Boards): Boards => others;

/** A blank file is left out, as any board is until it is written to. */
export const withRival = (boards: Boards, file: RivalFile): Boards =>
  Object.values(file).some(Boolean) ? { ...boards, rival: { ...file } } : withoutRival(boards);

export const MOST_OTHER_BOARDS = BOARD_LIMITS.boards - 1;

export const OtherBoardsSchema: v.GenericSchema<unknown, Boards> = v.pipe(
  LastingSchema,
  v.transform(withoutRival),
  v.maxEntries(MOST_OTHER_BOARDS),
);
