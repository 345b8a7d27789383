import type { VNode } from "preact";
import type { Run } from "../../app/run.ts";
import { adviceOn } from "../../career/advice.ts";
import { clock, formatNumber, outOf, percent } from "../../i18n/format.ts";
import { msgIn, t } from "../../i18n/index.ts";
import {
  LEVEL_RULES,
  MODE_RULES,
  range,
  stageOf,
  sum,
  talliesOf,
  trustIn,
  type World,
} from "../../sim/internal.ts";
import { Downfall } from "../career/downfall.tsx";
import { StageMedals } from "../career/medals.tsx";
import { Facts, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Build } from "../race/build.tsx";
import { CAUSE_NAMES, type Swing, swingsOf } from "../threat-swings.ts";
import { RivalPanel } from "./rival-file.tsx";
import { RivalFileItem } from "./sharing.tsx";

const GRAPH = { columns: 64, rows: 50 };
/** So many lines make a panel that fits the shortest screen. */
const SWINGS_PER_PANEL = 8;

function threatNote(world: World): string {
  if (!world.adaptive)
    return t("The threat was fixed at {percent} for this run.", { percent: percent(world.threat) });
  return t(
    MODE_RULES[world.mode].mercy && trustIn(world) < 0.5
      ? "How clever the enemy was. It eases off only for a pilot who steers out of the way of its bullets."
      : "How clever the enemy was. It rises as you fly well, and falls as you struggle.",
  );
}

export function Debrief({ run }: { run: Run }): VNode {
  const { world } = run;
  const { director, tick, player } = world;
  const tallies = talliesOf(world);
  const total = (name: "kills" | "enemies" | "nearMisses"): number => sum(tallies.map((each) => each[name]));
  const swings = swingsOf(director.history);
  return (
    <Screen title={t("Debrief")}>
      {player.upgrades.length > 0 && (
        <Panel title={t("Your build")}>
          <Build upgrades={player.upgrades} />
        </Panel>
      )}
      <Panel title={t("Threat")}>
        <ThreatGraph world={world} />
        <p>{threatNote(world)}</p>
      </Panel>
      <Panel title={t("Flight log")}>
        <Facts
          facts={[
            [t(world.race ? "Round reached" : "Stage reached"), world.stage],
            [t(msgIn("a count of enemies", "Shot down")), outOf(total("kills"), total("enemies"))],
            [t("Near misses"), formatNumber(total("nearMisses"))],
            [t("Best chain"), formatNumber(Math.max(...tallies.map(({ bestChain }) => bestChain)))],
            [t("Hits taken"), player.hits],
            [t("Time"), clock(tick)],
          ]}
        />
      </Panel>
      {adviceOn(world) && (
        <Panel title={t("Next time")}>
          <Downfall world={world} />
        </Panel>
      )}
      {MODE_RULES[world.mode].medals &&
        tallies.map((tally) => (
          <Panel key={tally.stage} title={t(stageOf(tally.stage).title)}>
            <StageMedals run={run} tally={tally} />
          </Panel>
        ))}
      {world.rival.duels > 0 && <RivalPanel file={world.rival} />}
      {world.rival.duels > 0 && <RivalFileItem />}
      {range(Math.ceil(swings.length / SWINGS_PER_PANEL)).map((page) => (
        <Panel key={page} title={page === 0 ? t("Why the threat moved") : undefined}>
          <Facts
            facts={swings.slice(page * SWINGS_PER_PANEL, (page + 1) * SWINGS_PER_PANEL).map(swingFact)}
          />
        </Panel>
      ))}
    </Screen>
  );
}

const swingFact = ({ cause, tick, change }: Swing): [string, VNode] => [
  `${clock(tick)} ${t(CAUSE_NAMES[cause])}`,
  <span key={tick} class={change > 0 ? "rise" : "fall"}>
    {change > 0 ? "+" : "-"}
    {percent(Math.abs(change))}
  </span>,
];

/** Columns of threat over time, coloured by the way it was moving, over the band that the level allows. */
export function ThreatGraph({ world: { director, level, tick } }: { world: World }): VNode {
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
        <span>0:00</span>
        <span class="rise">{t("Rising")}</span>
        <span class="fall">{t("Falling")}</span>
        <span>{clock(tick)}</span>
      </figcaption>
    </figure>
  );
}
