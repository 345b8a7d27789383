/** `--chart`: each pilot's mean hits at each value of a sweep's first parameter, with their intervals, as SVG. */
import { lerp, type Point, range } from "../sim/internal.ts";
import { dots, element, stroke, text, through } from "../testing/plot/svg.ts";
import type { Report } from "./report.ts";
import { settingsText } from "./tune.ts";

const SIZE = { width: 700, height: 360 };
const AXES = { left: 56, right: 520, top: 44, bottom: 310 };
/** They stay distinct to colour-blind readers. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000"];
const GRID_LINES = 4;
/** How far apart the pilots' marks are set at one value, in px. */
const NUDGE = 6;
const MOST_LABELS = 10;

/** The smallest of 1, 2 or 5 times a power of ten that is at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((each) => each * power >= least) ?? 10);
}

const valueIn = ({ tune }: Report): number => tune?.value ?? 0;

/** Each pilot has a line for each combination of the other parameters. */
const seriesOf = ({ pilot, settings = [] }: Report): string =>
  `${pilot} ${settingsText(settings.slice(1))}`.trim();

export function chart(reports: Report[]): string {
  const { subject, tune, runs } = reports[0] as Report;
  const names = [...new Set(reports.map(seriesOf))];
  const values = [...new Set(reports.map(valueIn))];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const highest = Math.max(0.2, ...reports.map(({ mean, margin }) => mean.hits + (margin?.hits ?? 0)));
  const step = roundStep(highest / GRID_LINES);
  const xOf = (value: number): number =>
    lerp(AXES.left + 24, AXES.right - 24, most > least ? (value - least) / (most - least) : 0.5);
  const yOf = (hits: number): number => lerp(AXES.bottom, AXES.top, Math.max(0, hits) / (step * GRID_LINES));

  const grid = range(GRID_LINES + 1).flatMap((line) => [
    stroke(`M${AXES.left} ${yOf(line * step)}H${AXES.right}`, "#ddd", 1),
    text(`${Number((line * step).toFixed(6))}`, {
      x: AXES.left - 8,
      y: yOf(line * step) + 4,
      "text-anchor": "end",
    }),
  ]);
  const labels = values
    .filter((_, index) => tune && index % Math.ceil(values.length / MOST_LABELS) === 0)
    .map((value) => text(`${value}`, { x: xOf(value), y: AXES.bottom + 18, "text-anchor": "middle" }));

  const series = names.flatMap((name, index) => {
    const colour = COLOURS[index % COLOURS.length] as string;
    const own = reports.filter((report) => seriesOf(report) === name).sort((a, b) => valueIn(a) - valueIn(b));
    const at = (report: Report, side: number): Point => ({
      x: xOf(valueIn(report)) + NUDGE * (index - (names.length - 1) / 2),
      y: yOf(report.mean.hits + side * (report.margin?.hits ?? 0)),
    });
    const means = own.map((report) => at(report, 0));
    return [
      stroke(own.map((report) => through([at(report, -1), at(report, 1)])).join(""), colour, 2, 0.5),
      stroke(through(means), colour, 2),
      stroke(dots(means), colour, 7),
      text(name, { x: AXES.right + 14, y: AXES.top + 4 + 20 * index, fill: colour, "font-weight": "bold" }),
    ];
  });

  return `${element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${SIZE.width} ${SIZE.height}`,
      "font-family": "sans-serif",
      "font-size": 13,
      "stroke-linecap": "round",
      fill: "#333",
    },
    element("rect", { ...SIZE, fill: "#fff" }),
    text(
      `${subject}: mean hits in ${runs.length > 1 ? `${runs.length} runs, with 95% intervals` : "one run"}`,
      { x: AXES.left, y: 22 },
    ),
    text(tune?.parameter ?? "", {
      x: (AXES.left + AXES.right) / 2,
      y: AXES.bottom + 38,
      "text-anchor": "middle",
    }),
    ...grid,
    ...labels,
    ...series,
  )}\n`;
}
