/** `audit`, as the kit offers it: the report, with findings that can be flown again or opened in the lab. */
import { check, fields, type Point } from "../../sim/internal.ts";
import type { Flight } from "../flight.ts";
import { flightOf } from "../fly.ts";
import { link } from "../link.ts";
import { type FlyOptions, FlyOptionsSchema } from "../options.ts";
import type { FlightPlan } from "../plan.ts";
import { plotAudit } from "../plot/audit.ts";
import { type Cast, runPlan, setUp } from "../run.ts";
import type { Subject } from "../subject.ts";
import { auditFlight } from "./audit.ts";
import type { Attempt, AuditReport, Finding, Seat } from "./report.ts";
import { type AuditSettings, SettingsSchema } from "./settings.ts";
import { auditText } from "./text.ts";

/** The audit steers the plane itself. */
const STEERING = ["player", "fire", "pilot", "inputs", "ghost", "mortal"] as const;

export interface AuditOptions extends AuditSettings, Omit<FlyOptions, (typeof STEERING)[number]> {}

export interface Flyable {
  /** Flies it again, to be looked into as any flight is. */
  fly(): Flight;
  /** An address that opens the flight in the lab of the game at `base`. */
  link(base?: string): string;
}

export interface Audit extends Omit<AuditReport, "safeSpots"> {
  oracle: (Finding & Flyable) | null;
  safeSpots: (Point & Flyable)[];
  heatMap: (Seat & Flyable)[][];
  exploits: (Attempt & Flyable)[];
  nearest: (Attempt & Flyable)[];
  /** What it found and the heat map, as plain text. */
  text(): string;
  /** SVG text of the heat map. */
  plot(title?: string): string;
}

const FLIGHT_ENTRIES = Object.entries(FlyOptionsSchema.entries).filter(
  ([name]) => !STEERING.some((each) => each === name),
);
const OptionsSchema = fields({ ...Object.fromEntries(FLIGHT_ENTRIES), ...SettingsSchema.entries });

/** These are not enumerable, so that comparing or printing a finding sees only what was found. */
const flyable = <T extends object>(finding: T, plan: FlightPlan, cast: Cast): T & Flyable =>
  Object.defineProperties(finding as T & Flyable, {
    fly: { value: () => flightOf(runPlan(plan, cast)) },
    link: { value: (base?: string) => link(plan, cast.content, base) },
  });

/** Can it be flown unhurt, where is it safe to sit, and can it be cheesed? The same arguments give the same answers. */
export function audit(subject: Subject, options: AuditOptions = {}): Audit {
  check("options", OptionsSchema, options);
  const only = (isSetting: boolean): object =>
    Object.fromEntries(
      Object.entries(options).filter(([name]) => name in SettingsSchema.entries === isSetting),
    );
  // Someone who cheeses the campaign takes every continue. With as many lives, anything would win one stage.
  const { continues = subject === "campaign" } = options;
  const { setup, cast } = setUp(subject, { ...only(false), continues });
  const report = auditFlight(setup, cast.content, only(true));

  const open = <T extends { flight: FlightPlan }>(finding: T): T & Flyable =>
    flyable(finding, finding.flight, cast);
  const found = {
    ...report,
    oracle: report.oracle && open(report.oracle),
    safeSpots: report.safeSpots.map(({ flight, ...spot }) => flyable(spot, flight, cast)),
    heatMap: report.heatMap.map((seats) => seats.map(open)),
    exploits: report.exploits.map(open),
    nearest: report.nearest.map(open),
  };
  return Object.defineProperties(found as Audit, {
    text: { value: () => auditText(report) },
    plot: { value: (title?: string) => plotAudit(report, title) },
  });
}
