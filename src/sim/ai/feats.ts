import { type Feat, payFeat } from "../player/score.ts";
import { checkFields } from "../validation.ts";

export const checkFeat = (caller: string, feat: Feat): void =>
  checkFields(caller, feat, ["name", "title", "points"]);

/** Pays a feat, and refuses one that lacks a field or has a stray one. */
export const awardFeat: typeof payFeat = (world, feat, point) => {
  checkFeat("awardFeat", feat);
  payFeat(world, feat, point);
};
