import type { VNode } from "preact";
import { clock, percent } from "../i18n/format.ts";
import { t } from "../i18n/index.ts";
import { LEVEL_RULES, range, type World } from "../sim/internal.ts";

const GRAPH = { columns: 64, rows: 50 };

interface Props {
  world: World;
  /** How long the run had gone on, in ticks, when this world began. */
  from?: number;
}

/** Columns of threat over time, coloured by the way it was moving, over the band that the level allows. */
export function ThreatGraph({ world: { director, level, tick }, from = 0 }: Props): VNode {
  const { history } = director;
  const { columns, rows } = GRAPH;
  const { low, high } = LEVEL_RULES[level];
  const yOf = (threat: number): number => Math.round((1 - threat) * (rows - 1));
  const threats = history.map(({ threat }) => threat);
  return (
    <figure class="graph">
      <svg
        viewBox={`0 0 ${columns} ${rows}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t("The threat ranged from {least} to {most}", {
          least: percent(Math.min(...threats)),
          most: percent(Math.max(...threats)),
        })}
      >
        <rect class="band" y={yOf(high)} width={columns} height={yOf(low) - yOf(high) + 1} />
        {range(columns).map((x) => {
          const index = Math.floor((x * threats.length) / columns);
          const threat = threats[index] ?? 0;
          const trend = ["fall", "steady", "rise"][Math.sign(threat - (threats[index - 1] ?? threat)) + 1];
          return (
            <g key={x} class={trend}>
              <rect x={x} y={yOf(threat)} width={1} height={rows} opacity={x % 2 ? 0.7 : 0.8} />
              <rect x={x} y={yOf(threat)} width={1} height={1} fill="white" />
            </g>
          );
        })}
      </svg>
      <figcaption>
        <span>{clock(from)}</span>
        <span class="rise">{t("Rising")}</span>
        <span class="fall">{t("Falling")}</span>
        <span>{clock(from + tick)}</span>
      </figcaption>
    </figure>
  );
}
