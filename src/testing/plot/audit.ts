/** An audit as a picture: the heat map, with the way of each exploit that is flown blind. */
import { HEIGHT, WIDTH } from "../../sim/internal.ts";
import type { AuditReport, Exploit, Seat } from "../audit/report.ts";
import { INK, KIND_INKS, label } from "./marks.ts";
import { LINE, page } from "./page.ts";
import { dots, element, stroke, text, through } from "./svg.ts";

const CELL = { width: 26, height: 37 };
const SAFE_INK = "#38c868";

function cell({ x, y, seconds, safe }: Seat, longest: number): string {
  const [left, right] = [Math.max(0, x - CELL.width / 2), Math.min(WIDTH, x + CELL.width / 2)];
  const [top, bottom] = [y - CELL.height / 2, Math.min(HEIGHT, y + CELL.height / 2)];
  // Opacity is written to a tenth, so a seat's heat has ten steps.
  const opacity = safe ? 1 : 0.1 + 0.7 * (1 - seconds / longest);
  const box = { x: left, y: top, width: right - left, height: bottom - top };
  return (
    element("rect", { ...box, fill: safe ? SAFE_INK : INK.flagged, opacity }) +
    text(safe ? "safe" : `${Math.round(seconds)}`, {
      x: (left + right) / 2,
      y: y + 10,
      fill: safe ? INK.paper : INK.text,
      "text-anchor": "middle",
    })
  );
}

function way({ routine: { points }, kind }: Exploit, index: number): string {
  const ink = KIND_INKS[index % KIND_INKS.length] as string;
  const [{ x, y } = { x: 0, y: 0 }] = points;
  return [
    stroke(`${through(points)}z`, INK.paper, 4),
    stroke(`${through(points)}z`, ink, 2),
    stroke(dots(points), ink, 6),
    label(kind, { x: Math.min(x + 5, WIDTH - 28), y: y - 6 - 8 * index }, ink),
  ].join("");
}

export function plotAudit({ heatMap, safeSpots, exploits }: AuditReport, title = ""): string {
  const seats = heatMap.flat();
  const longest = Math.max(1, ...seats.map(({ seconds }) => seconds));
  const svg = [
    element("rect", { width: WIDTH, height: HEIGHT, fill: INK.field }),
    ...seats.map((seat) => cell(seat, longest)),
    seats.some(({ safe }) => safe) ? "" : stroke(dots(safeSpots), SAFE_INK, 12),
    ...exploits.filter(({ routine }) => !routine.follows).map(way),
    text("Seconds that a still plane lasts. Red is soonest.", { y: HEIGHT + LINE, fill: INK.faint }),
  ].join("");
  return page([{ svg, height: HEIGHT + LINE + 3 }], title);
}
