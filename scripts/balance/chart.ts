/** The threat that each pilot meets on normal, minute by minute, as SVG. */
import { range } from "../../src/sim/internal.ts";
import type { Outcome } from "./runs.ts";

const COLOURS = { expert: "#d9480f", regular: "#2b8a3e", novice: "#1971c2" };
const MINUTES = 18;
/** A line stops where fewer than this share of its runs are still going. */
const QUORUM = 0.3;

const x = (minute: number): number => Math.round(50 + minute * 29);
const y = (threat: number): number => Math.round(270 - threat * 240);

/** The median run, over a band that holds the middle half of them. */
function series(runs: number[][], name: string, colour: string): string {
  const moments = range(2 * MINUTES + 1)
    .map((half) => runs.flatMap((threats) => threats[half] ?? []).sort((a, b) => a - b))
    .filter(({ length }) => length >= runs.length * QUORUM);
  const line = (quantile: number): [number, number][] =>
    moments.map((sorted, half) => [x(half / 2), y(sorted[Math.floor(sorted.length * quantile)] as number)]);
  const [endX, endY] = line(0.5).at(-1) as [number, number];
  return `<polygon points="${[...line(0.25), ...line(0.75).reverse()].join(" ")}" fill="${colour}" opacity=".16"/>
<polyline points="${line(0.5).join(" ")}" fill="none" stroke="${colour}" stroke-width="2.5"/>
<text x="${endX + 8}" y="${endY + 4}" fill="${colour}">${name}</text>`;
}

export function chart(samples: Partial<Record<keyof typeof COLOURS, Outcome>>[]): string {
  const levels = range(5).map(
    (quarter) =>
      `<path d="M${x(0)} ${y(quarter / 4)}H${x(MINUTES)}" stroke="#ddd"/><text x="${x(0) - 8}" y="${y(quarter / 4) + 4}" text-anchor="end">${quarter / 4}</text>`,
  );
  const minutes = range(MINUTES / 3 + 1).map(
    (third) => `<text x="${x(third * 3)}" y="${y(0) + 20}" text-anchor="middle">${third * 3} min</text>`,
  );
  const lines = (["expert", "regular", "novice"] as const).map((name) =>
    series(
      samples.flatMap((runs) => runs[name] ?? []).map(({ threats }) => threats),
      name,
      COLOURS[name],
    ),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 304" font-family="sans-serif" font-size="13" fill="#333">
<rect width="640" height="304" fill="#fff"/>
<text x="${x(0)}" y="18">Threat on normal: the median run, and the middle half of ${samples.length}</text>
${[...levels, ...minutes, ...lines].join("\n")}
</svg>
`;
}
