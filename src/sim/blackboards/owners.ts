/** Where a world keeps the boards of each scope. */
import { retain } from "../math/lists.ts";
import type { Enemy, World } from "../world.ts";
import type { Boards, Scope } from "./data.ts";

const NONE: Boards = Object.freeze({});

export const squadBoardsOf = ({ band }: Enemy, { squadBoards }: World): Boards =>
  squadBoards.find((squad) => squad.band === band)?.boards ?? NONE;

/** A squad has no boards until one is written to. */
export function openSquadBoards(self: Enemy, world: World): Boards {
  if (squadBoardsOf(self, world) === NONE) world.squadBoards.push({ band: self.band, boards: {} });
  return squadBoardsOf(self, world);
}

/** A squad's boards go with the last of it, once no more are on their way. */
export function dropSpentSquadBoards({ squadBoards, enemies, progress }: World): void {
  retain(
    squadBoards,
    ({ band }) =>
      enemies.some((enemy) => enemy.band === band) || progress.arrivals.some(({ squad }) => squad === band),
  );
}

/** All that an enemy can read, as it has been written. */
export const boardsOf = (self: Enemy, world: World): Record<Scope, Boards> => ({
  enemy: self.boards,
  squad: squadBoardsOf(self, world),
  run: world.runBoards,
  lasting: world.lasting,
});
