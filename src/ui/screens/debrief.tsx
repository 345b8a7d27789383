import type { VNode } from "preact";
import type { Run } from "../../app/run.ts";
import { adviceOn } from "../../career/advice.ts";
import { clock, formatNumber, outOf, percent } from "../../i18n/format.ts";
import { msgIn, t } from "../../i18n/index.ts";
import { MODE_RULES, range, stageOf, sum, talliesOf, trustIn, type World } from "../../sim/internal.ts";
import { Downfall } from "../career/downfall.tsx";
import { StageMedals } from "../career/medals.tsx";
import { Facts, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Build } from "../race/build.tsx";
import { ThreatGraph } from "../threat-graph.tsx";
import { CAUSE_NAMES, type Swing, swingsOf } from "../threat-swings.ts";
import { RivalPanel } from "./rival-file.tsx";
import { RivalFileItem } from "./sharing.tsx";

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

function stageLabel({ mode, race }: World): string {
  if (race) return t("Round reached");
  return t(MODE_RULES[mode].stages === "one" ? "Stage" : "Stage reached");
}

export function Debrief({ run }: { run: Run }): VNode {
  const { world } = run;
  const { director, tick, player } = world;
  const tallies = talliesOf(world);
  const total = (name: "kills" | "enemies" | "nearMisses"): number => sum(tallies.map((each) => each[name]));
  const from = run.earlierTicks ?? 0;
  const swings = swingsOf(director.history).map((swing) => ({ ...swing, tick: from + swing.tick }));
  return (
    <Screen title={t("Debrief")}>
      {player.upgrades.length > 0 && (
        <Panel title={t("Your build")}>
          <Build upgrades={player.upgrades} />
        </Panel>
      )}
      <Panel title={t("Threat")}>
        <ThreatGraph world={world} from={from} />
        <p>{threatNote(world)}</p>
      </Panel>
      <Panel title={t("Flight log")}>
        <Facts
          facts={[
            [stageLabel(world), world.stage],
            [t(msgIn("a count of enemies", "Shot down")), outOf(total("kills"), total("enemies"))],
            [t("Near misses"), formatNumber(total("nearMisses"))],
            [t("Best chain"), formatNumber(Math.max(...tallies.map(({ bestChain }) => bestChain)))],
            [t("Hits taken"), player.hits],
            [t("Time"), run.earlierTicks === null ? "?" : clock(from + tick)],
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
