import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import { HEIGHT, WIDTH } from "../../sim/internal.ts";
import type { Seat } from "../../testing/audit/report.ts";

/** The opacity of red over the seats that are hit last and first. */
const HEAT = { least: 0.1, most: 0.75 };
const RING_RADIUS = 6;

/** Where each cell of a row or column begins, and the last ends: halfway between seats, and the field's edges. */
const edgesOf = (centres: number[], size: number): number[] => [
  0,
  ...centres.slice(1).map((centre, index) => (centre + (centres[index] as number)) / 2),
  size,
];

/** How long a still plane lasts in each part of the field. A safe seat has a ring too, so colour is not all. */
export function HeatMap({ seats, faint }: { seats: Seat[][]; faint: boolean }): VNode {
  const xs = edgesOf(
    (seats[0] ?? []).map(({ x }) => x),
    WIDTH,
  );
  const ys = edgesOf(
    seats.map((row) => row[0]?.y ?? 0),
    HEIGHT,
  );
  // By rank, since one seat that lasts very long would leave all the others alike.
  const times = seats
    .flat()
    .flatMap(({ safe, seconds }) => (safe ? [] : seconds))
    .sort((a, b) => a - b);
  return (
    <svg
      class="heat-map"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t("Where it is safe to sit")}
      data-faint={faint}
    >
      {seats.flatMap((row, down) =>
        row.map(({ x, y, safe, seconds }, across) => {
          const [left = 0, right = 0] = xs.slice(across);
          const [top = 0, bottom = 0] = ys.slice(down);
          const heat = HEAT.most - ((HEAT.most - HEAT.least) * times.indexOf(seconds)) / times.length;
          return (
            <g key={`${x},${y}`} data-safe={safe}>
              <rect
                x={left}
                y={top}
                width={right - left}
                height={bottom - top}
                fill-opacity={safe ? undefined : heat}
              />
              {safe && <circle cx={x} cy={y} r={RING_RADIUS} />}
            </g>
          );
        }),
      )}
    </svg>
  );
}
