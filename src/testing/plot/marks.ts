/** The signs on a plot, in the field's px. The field and the legend draw them with the same functions. */
import { lerp, type Point } from "../../sim/internal.ts";
import type { Sample, Volley } from "../flight.ts";
import { dots, element, spot, stroke, text, through } from "./svg.ts";

export const INK = {
  paper: "#0b1020",
  field: "#141d38",
  grid: "#222e52",
  text: "#e8eefc",
  faint: "#93a3c8",
  player: "#ffffff",
  flagged: "#ff5a48",
  bullet: "#ff6cc0",
  hit: "#ffe868",
};

/** For the kinds in a flight, in order of appearance. None is red or pink. */
export const KIND_INKS = [
  "#58c8f8",
  "#f8c040",
  "#70e090",
  "#b0a0ff",
  "#f89850",
  "#50e0d0",
  "#d0e060",
  "#c8b098",
];

/** A bullet's line is as long as it flies in this many seconds. */
const BULLET_SECONDS = 0.5;

export const planeMark = (at: Point): string =>
  element("path", {
    d: `M${spot(at)}m0-6 1.5 4 5 3.5v1.5h-5.5l2 3.5h-6l2-3.5h-5.5v-1.5l5-3.5z`,
    fill: INK.player,
    stroke: INK.field,
    "stroke-width": 0.6,
  });

export const killMark = (at: Point, colour: string): string =>
  stroke(`M${spot(at)}m-3-3 6 6m0-6-6 6`, colour, 1.6);

export const hitMark = ({ x, y }: Point): string =>
  element("circle", { cx: x, cy: y, r: 5, fill: "none", stroke: INK.hit, "stroke-width": 1.2 });

export const stateMark = ({ x, y }: Point, colour: string): string =>
  element("circle", { cx: x, cy: y, r: 2.4, fill: INK.field, stroke: colour, "stroke-width": 1.1 });

export function arrowMark(from: Point, to: Point, colour: string): string {
  const degrees = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  const transform = `translate(${spot(to)}) rotate(${degrees})`;
  return element("path", { d: "M2 0-5 3.2-3.4 0-5-3.2z", fill: colour, transform });
}

/** Words over the field, with a rim that keeps them readable where they cross a path. */
export const label = (words: string, { x, y }: Point, colour: string): string =>
  text(words, { x, y, fill: colour, stroke: INK.field, "stroke-width": 2.5, "paint-order": "stroke" });

/** A path with a bead at every half second, so that the gaps show the speed. */
export function trail(path: Sample[], colour: string, opacity: number): string {
  const beads = path.filter(({ seconds }) => Number.isInteger(seconds * 2));
  return stroke(through(corners(path)), colour, 1.1, opacity) + stroke(dots(beads), colour, 2.6, opacity);
}

export function bulletMarks(volleys: Pick<Volley, "x" | "y" | "bullets">[]): string {
  const flights = volleys.flatMap(({ x, y, bullets }) =>
    bullets.map(({ degrees, speed }): [Point, Point] => {
      const [angle, reach] = [(degrees * Math.PI) / 180, speed * BULLET_SECONDS];
      return [
        { x, y },
        { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) },
      ];
    }),
  );
  return (
    stroke(flights.map(through).join(""), INK.bullet, 0.5, 0.5) +
    stroke(dots(flights.map(([, tip]) => tip)), INK.bullet, 2, 0.9)
  );
}

/** How far a drawn path may stray from the true one, in px. */
const TOLERANCE = 0.2;

/** The points that give a path its shape (Ramer–Douglas–Peucker, measured against steady motion along the chord). */
export function corners(path: Point[]): Point[] {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last || path.length < 3) return path;
  const strays = path.map(({ x, y }, index) => {
    const share = index / (path.length - 1);
    return Math.hypot(x - lerp(first.x, last.x, share), y - lerp(first.y, last.y, share));
  });
  const worst = strays.reduce((most, stray) => Math.max(most, stray));
  if (worst <= TOLERANCE) return [first, last];
  const split = strays.indexOf(worst);
  return [...corners(path.slice(0, split + 1)).slice(0, -1), ...corners(path.slice(split))];
}
