/** An audit as plain text. */
import type { Point } from "../../sim/internal.ts";
import { describePoint } from "./describe.ts";
import type { Attempt, AuditReport, Finding, Seat } from "./report.ts";

const SPOTS_SHOWN = 6;

/** Each seat's seconds, as they lie on the screen. */
function heatMapText(heatMap: Seat[][]): string {
  const cell = (text: string | number): string => String(text).padStart(6);
  const rows = heatMap.map((seats) => [
    seats[0]?.y ?? "",
    ...seats.map(({ safe, seconds }) => (safe ? "SAFE" : seconds.toFixed(seconds < 100 ? 1 : 0))),
  ]);
  return [["y \\ x", ...(heatMap[0] ?? []).map(({ x }) => x)], ...rows]
    .map((row) => row.map(cell).join(""))
    .join("\n");
}

/** A report whose findings lead to the lab in some way of their own: by a plan, or by a link. */
export interface Readable<Flown> extends Omit<AuditReport, "oracle" | "safeSpots" | "exploits"> {
  oracle: (Finding & Flown) | null;
  safeSpots: (Point & Flown)[];
  exploits: (Attempt & Flown)[];
}

/** Gives the line that opens a finding in the lab, if one is wanted. */
export type Linker<Flown> = (finding: Flown) => string | undefined;

const linesOf = (...lines: (string | undefined | false)[]): string => lines.filter(Boolean).join("\n");

const indented = (line: string | undefined): string | undefined => line && `    ${line}`;

export function beatableText<Flown>({ beatable, oracle }: Readable<Flown>, link: Linker<Flown>): string {
  if (!oracle) return "";
  return linesOf(`${beatable ? "Beatable" : "NOT BEATABLE"}: ${oracle.description}`, indented(link(oracle)));
}

export function safeSpotsText<Flown>({ safeSpots, heatMap }: Readable<Flown>, link: Linker<Flown>): string {
  if (heatMap.length === 0) return "";
  const lowest = safeSpots.at(-1);
  const shown = safeSpots.toReversed().slice(0, SPOTS_SHOWN).map(describePoint).join(" ");
  const more = safeSpots.length > SPOTS_SHOWN ? " …" : "";
  return linesOf(
    lowest ? `SAFE SPOTS: ${safeSpots.length}, at ${shown}${more}` : "No safe spot.",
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

export function exploitsText<Flown>({ exploits, nearest }: Readable<Flown>, link: Linker<Flown>): string {
  if (exploits.length > 0) {
    const lines = exploits.flatMap((each) => [attemptText(each), indented(link(each))]);
    return linesOf(`EXPLOITS: ${exploits.length}`, ...lines);
  }
  return nearest.length > 0
    ? linesOf("No exploit found. These came nearest:", ...nearest.map(attemptText))
    : "";
}

export const auditText = <Flown>(report: Readable<Flown>, link: Linker<Flown> = () => undefined): string =>
  [beatableText, safeSpotsText, exploitsText]
    .map((section) => section(report, link))
    .concat(`${report.passed ? "Passed" : "FAILED"}, after ${report.flights} flights.`)
    .filter(Boolean)
    .join("\n\n")
    .replace(/[^\P{Cc}\n]/gu, " ");
