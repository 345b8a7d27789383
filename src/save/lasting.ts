/** The lasting blackboards in the save. The rival's is kept apart, in rival.ts. */
import { type Boards, MOST_OTHER_BOARDS, withoutRival } from "../sim/internal.ts";

/** Each board comes whole from one side, the first if it has it. When there are too many, the second's are left out. */
export function joinBoards(first: Boards, second: Boards): Boards {
  const others = Object.entries(second).filter(([name]) => !(name in first));
  return Object.fromEntries([...Object.entries(first), ...others].slice(0, MOST_OTHER_BOARDS));
}

/** Keeps the boards that a run has written to, and leaves the rest, which another run may have changed meanwhile. */
export function withWrittenBoards(saved: Boards, before: Boards, after: Boards): Boards {
  const written = Object.entries(withoutRival(after)).filter(([name, entries]) => entries !== before[name]);
  return written.length > 0 ? joinBoards(Object.fromEntries(written), saved) : saved;
}
