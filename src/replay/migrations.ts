/** Replays and links of earlier releases, brought to today's form. What they give is not yet checked. */
import * as v from "valibot";

/** Release 0.1.0 named its rules by a hash of its source. */
const FIRST_RULES_HASH = "409680729a0f";

/** Version 0 stands for rules that were never released. */
export const migrateRules = (rules: unknown): unknown =>
  typeof rules === "string" ? Number(rules === FIRST_RULES_HASH) : rules;

const OldLineup = v.object({ fixed: v.unknown(), notes: v.unknown() });

export const migrateLineup = (lineup: unknown): unknown =>
  v.is(OldLineup, lineup) ? { fixed: lineup.fixed, waveThreats: lineup.notes } : lineup;

const OldReplay = v.looseObject({ terms: v.looseObject({}) });

/** Version 1 was made only of runs that were flown to their end, and with no file burnt on the way. */
export function migrateReplay(replay: unknown): unknown {
  if (!v.is(OldReplay, replay)) return replay;
  const { terms, rules } = replay;
  return {
    left: false,
    burns: [],
    lasting: {},
    ...replay,
    terms: { ...terms, lineup: migrateLineup(terms.lineup) },
    rules: migrateRules(rules),
  };
}
