import * as v from "valibot";
import { fields, MAX_POWER, MAX_WINGMEN, oneOf, WEAPONS, wholeFrom } from "../sim/internal.ts";

export const GunsSchema = fields({
  weapon: v.optional(oneOf(WEAPONS)),
  power: v.optional(wholeFrom(1, MAX_POWER)),
  wingmen: v.optional(wholeFrom(0, MAX_WINGMEN)),
});
