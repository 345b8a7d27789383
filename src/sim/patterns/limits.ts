/** What keeps any pattern, however it is written, from freezing a tick or filling the sky for ever. */
import { ticks } from "../field.ts";

export const LIMITS = {
  /** Characters in a BulletML file, and in one formula. */
  fileLength: 200_000,
  formulaLength: 400,
  /** Elements inside one another, and calls and repeats under way at once. */
  nesting: 64,
  /** Steps that one script may take in a tick, and that all guns may take together, as may all bullets. */
  scriptSteps: 10_000,
  tickSteps: 50_000,
  /** A step counts once more for every so many terms in its formulas, or values that it copies. */
  termsInStep: 8,
  /** The steps in a pattern, or in all of a pack's, with an action's counted again for each bullet that reaches it. */
  size: 200_000,
  /** Ticks after it left the gun at which a scripted bullet vanishes, with any scripted bullets it has fired. */
  lifetime: ticks(30),
  /** No formula gives more than this, or less than its negative. */
  amount: 1_000_000,
} as const;
