/** What a run says of its player: the threat that suits them, and whether another level would. */
import { modeOf } from "../game-content.ts";
import { sum } from "../math/lists.ts";
import { LEVELS, type Level } from "../names.ts";
import { outcomeOf } from "../outcome.ts";
import type { World } from "../world.ts";
import { isPersonal, LEVEL_RULES } from "./levels.ts";

/** A minute of the director's samples. */
const FEWEST_SAMPLES = 12;
/** A threat within this of its band's foot has nowhere left to fall. */
const NEAR_FOOT = 0.05;
/** A player who gets further than this stage is in with a chance. */
const OUTMATCHED_BY_STAGE = 3;

/** The mean threat of a run's second half, in hundredths. Undefined if the run is too short, or the threat did not follow the player. */
export function settledThreat(world: World): number | undefined {
  const { history } = world.director;
  if (!isPersonal(modeOf(world), world.adaptive) || history.length < FEWEST_SAMPLES) return undefined;
  const later = history.slice(history.length / 2).map(({ threat }) => threat);
  return Math.round((100 * sum(later)) / later.length) / 100;
}

export interface LevelOffer {
  level: Level;
  harder: boolean;
}

/**
 * The level above, after a win with no continue at a threat that it would start with. The level below, after an early
 * loss in which this one had no more to give. A single stage says too little.
 */
export function levelOffer(world: World): LevelOffer | undefined {
  const { level, continues, stage } = world;
  const settled = settledThreat(world);
  if (settled === undefined || modeOf(world).stages !== "all") return undefined;
  const [below, above] = [-1, 1].map((step) => LEVELS[LEVELS.indexOf(level) + step]);
  const outcome = outcomeOf(world);
  if (above && outcome === "won" && continues === 0 && settled >= LEVEL_RULES[above].first)
    return { level: above, harder: true };
  const isAtFoot = settled <= LEVEL_RULES[level].low + NEAR_FOOT;
  if (below && outcome === "shotDown" && stage <= OUTMATCHED_BY_STAGE && isAtFoot)
    return { level: below, harder: false };
  return undefined;
}
