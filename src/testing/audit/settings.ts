/** What an audit checks, and how hard it tries. */
import * as v from "valibot";
import { type Routine, RoutineSchema } from "../../pilots/routine.ts";
import { BOOLEAN, fields, listUpTo, numberFrom, oneOf, wholeFrom } from "../../sim/internal.ts";
import { LONGEST_WAIT } from "../plan-schema.ts";

export const CHECKS = ["beatable", "safeSpots", "exploits"] as const;

export interface AuditSettings {
  /** All three if not given. */
  checks?: readonly (typeof CHECKS)[number][];
  /** Lasting this long counts as getting through. */
  seconds?: number;
  /** In the campaign, clearing this stage counts as getting through. */
  toStage?: number;
  /** Multiplies the number of routines that the search tries. With 0 there is no search. */
  effort?: number;
  /** Routines of your own to try as well, such as an exploit that must stay closed. */
  routines?: readonly Routine[];
  /** How many further seeds a finding is flown on. With 0, whatever works on the first is reported. */
  trials?: number;
  /** The share of those on which an exploit must get through. */
  reliability?: number;
  /** Against a boss: joins the fight this many seconds after it arrives. */
  after?: number;
  /** Against a boss: with all its parts shot away. */
  stripped?: boolean;
}

export const SettingsSchema = fields({
  checks: v.optional(listUpTo(CHECKS.length, "checks", oneOf(CHECKS), 1), [...CHECKS]),
  seconds: v.optional(numberFrom(0.1, 3600)),
  toStage: v.optional(wholeFrom(1, 1000)),
  effort: v.optional(numberFrom(0, 100), 1),
  routines: v.optional(listUpTo(1000, "routines", RoutineSchema), []),
  trials: v.optional(wholeFrom(0, 1000), 8),
  reliability: v.optional(numberFrom(0.01, 1), 0.75),
  after: v.optional(numberFrom(0, LONGEST_WAIT)),
  stripped: v.optional(BOOLEAN),
} satisfies Record<keyof AuditSettings, v.GenericSchema>);

export type Settings = v.InferOutput<typeof SettingsSchema>;
