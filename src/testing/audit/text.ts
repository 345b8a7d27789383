/** An audit as plain text. */
import { describePoint } from "./describe.ts";
import type { Attempt, AuditReport, Finding, Seat } from "./report.ts";

const SPOTS_SHOWN = 6;

/** Each seat's seconds, as they lie on the screen. */
export function heatMapText(heatMap: Seat[][]): string {
  const cell = (text: string | number): string => String(text).padStart(6);
  const rows = heatMap.map((seats) => [
    seats[0]?.y ?? "",
    ...seats.map(({ safe, seconds }) => (safe ? "SAFE" : seconds.toFixed(seconds < 100 ? 1 : 0))),
  ]);
  return [["y \\ x", ...(heatMap[0] ?? []).map(({ x }) => x)], ...rows]
    .map((row) => row.map(cell).join(""))
    .join("\n");
}

/** Gives the line that opens a finding in the lab, if one is wanted. */
export type Linker = (finding: Pick<Finding, "flight">) => string | undefined;

const linesOf = (...lines: (string | undefined | false)[]): string => lines.filter(Boolean).join("\n");

const indented = (line: string | undefined): string | undefined => line && `    ${line}`;

export function beatableText({ beatable, oracle }: AuditReport, link: Linker): string {
  if (!oracle) return "";
  return linesOf(`${beatable ? "Beatable" : "NOT BEATABLE"}: ${oracle.description}`, indented(link(oracle)));
}

export function safeSpotsText({ safeSpots, heatMap }: AuditReport, link: Linker): string {
  if (heatMap.length === 0) return "";
  const seats = heatMap.flat();
  const lowest = seats.findLast(({ safe }) => safe);
  const shown = safeSpots.toReversed().slice(0, SPOTS_SHOWN).map(describePoint).join(" ");
  const more = safeSpots.length > SPOTS_SHOWN ? " …" : "";
  return linesOf(
    lowest ? `SAFE SPOTS: ${safeSpots.length} of ${seats.length}: ${shown}${more}` : "No safe spot.",
    lowest && indented(link(lowest)),
    "Seconds that a plane lasts if it sits still and fires:",
    heatMapText(heatMap),
  );
}

function attemptText({ kind, description, wins, trials, stage, flight }: Attempt): string {
  const isCampaign = !flight.world.scene && !flight.world.mode;
  const reach = isCampaign && wins < trials ? ` It reached stage ${stage}.` : "";
  return `  ${kind}: ${description} It got through on ${wins} of ${trials} seeds.${reach}`;
}

export function exploitsText({ exploits, nearest }: AuditReport, link: Linker): string {
  const listed = (attempts: Attempt[], linker?: Linker): string =>
    linesOf(...attempts.flatMap((each) => [attemptText(each), indented(linker?.(each))]));
  if (exploits.length > 0) return linesOf(`EXPLOITS: ${exploits.length}`, listed(exploits, link));
  return nearest.length > 0 ? linesOf("No exploit found. These came nearest:", listed(nearest)) : "";
}

export const auditText = (report: AuditReport, link: Linker = () => undefined): string =>
  [beatableText, safeSpotsText, exploitsText]
    .map((section) => section(report, link))
    .concat(`${report.passed ? "Passed" : "FAILED"}, after ${report.flights} flights.`)
    .filter(Boolean)
    .join("\n\n")
    .replace(/[^\P{Cc}\n]/gu, " ");
