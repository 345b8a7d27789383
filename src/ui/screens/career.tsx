/** The career's pages: where the player stands, the ranks, the honours and the lifetime record. */
import type { VNode } from "preact";
import { optionsForGoal } from "../../app/run-options.ts";
import { alertsWon } from "../../career/arms-race.ts";
import { offerOf } from "../../career/goals.ts";
import { DISTINCTIONS, FIRST_MERIT, HONOURS, TRIALS, wingsName } from "../../career/honours.ts";
import { standingsOf } from "../../career/medals.ts";
import { MEDAL_MERIT, meritBySource, RANKS, type Rank, rankOf } from "../../career/ranks.ts";
import { FEATS_A_ROUND, FEATS_A_STAGE, type Total, totalOf } from "../../career/totals.ts";
import { describe } from "../../career/unlocks.ts";
import { ALERTS, PLANE_RULES, PLANES, STAGES, TICKS_PER_SECOND } from "../../sim/internal.ts";
import { Medals } from "../career/medals.tsx";
import { Badge, RankProgress, rewardOf } from "../career/rank.tsx";
import { useApp } from "../context.ts";
import { formatNumber } from "../format.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Facts, Item, Panel, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

export function CareerTile(): VNode {
  const { open } = useMenus();
  return (
    <Tiles columns={1}>
      <Item label="Career" icon={<Glyph name="chevrons" />} onSelect={() => open(<Career />)} />
    </Tiles>
  );
}

export function Career(): VNode {
  const { open } = useMenus();
  const { medals, honours, feats } = meritBySource(useApp().store.save);
  return (
    <Screen title="Career">
      <Panel>
        <RankProgress />
      </Panel>
      <Tiles columns={3}>
        <Item label="Ranks" first icon={<Glyph name="chevrons" />} onSelect={() => open(<Ranks />)} />
        <Item label="Honours" icon={<Glyph name="cup" />} onSelect={() => open(<Honours />)} />
        <Item label="Record" icon={<Glyph name="book" />} onSelect={() => open(<LifetimeRecord />)} />
      </Tiles>
      <Panel title={`Merit: ${formatNumber(medals + honours + feats)}`}>
        <Facts
          facts={[
            [`Medals: ${MEDAL_MERIT.easy} to ${MEDAL_MERIT.ace}, by level`, medals],
            ["Honours, for firsts", honours],
            [`Feats: up to ${FEATS_A_STAGE} a stage cleared`, feats],
          ]}
        />
        <small>
          A feat is any bonus that is named as you fly. A round of the Arms Race pays for up to{" "}
          {FEATS_A_ROUND.most}.
        </small>
      </Panel>
    </Screen>
  );
}

function Ranks(): VNode {
  const { game, store } = useApp();
  const held = rankOf(store.save).number;
  return (
    <Screen title="Ranks">
      {RANKS.slice(1).map((rank) => {
        const { number, opens } = rank;
        const [main] = opens;
        const isHeld = number <= held;
        return (
          <Item
            key={number}
            label={rewardOf(rank)}
            icon={<Badge rank={rank} unknown={!isHeld} />}
            detail={rankDetail(rank)}
            aside={!isHeld ? <Glyph name="lock" /> : main ? "Fly" : <Glyph name="tick" />}
            first={number === held}
            disabled={
              isHeld
                ? !main && "You hold this rank. It has nothing to fly."
                : `It needs ${formatNumber(rank.merit)} merit.`
            }
            onSelect={() => main && game.request(optionsForGoal(offerOf(store.save, main)))}
          />
        );
      })}
    </Screen>
  );
}

function rankDetail({ title, merit, opens: [main, paint] }: Rank): string {
  if (!main) return `At ${formatNumber(merit)} merit.`;
  const sentences = [`${title}, at ${formatNumber(merit)} merit.`, describe(main).summary];
  return (paint ? [...sentences, `Comes with ${describe(paint).title}.`] : sentences).join(" ");
}

const Mark = ({ won }: { won: boolean }): VNode => (
  <span class="mark" role="img" aria-label={won ? "Won" : "Not won"}>
    {won && <Glyph name="tick" />}
  </span>
);

function Honours(): VNode {
  const { honours } = useApp().store.save.career;
  return (
    <Screen title="Honours">
      <Panel title="Wings">
        <small>Clear each stage in each plane, for {FIRST_MERIT} merit.</small>
        <Facts
          facts={PLANES.map((plane) => [
            PLANE_RULES[plane].title,
            STAGES.map(({ title }, index) => (
              <Mark key={title} won={honours.includes(wingsName(plane, index + 1))} />
            )),
          ])}
        />
      </Panel>
      <Panel title="Trials">
        <small>Clear a stage with each module, for {FIRST_MERIT}.</small>
        <div class="trials">
          {TRIALS.map(({ name, title }) => (
            <span key={name}>
              <Mark won={honours.includes(name)} /> {title}
            </span>
          ))}
        </div>
      </Panel>
      {DISTINCTIONS.map(({ name, title, goal, merit }) => (
        <Panel key={name}>
          <p class="illustrated">
            <Mark won={honours.includes(name)} />
            <span>
              <b>{title}</b> {goal} {merit} merit.
            </span>
          </p>
        </Panel>
      ))}
    </Screen>
  );
}

function LifetimeRecord(): VNode {
  const { save } = useApp().store;
  const { career, settings } = save;
  const total = (name: Total): string => formatNumber(totalOf(career, name));
  const minutes = Math.floor(totalOf(career, "ticks") / TICKS_PER_SECOND / 60);
  return (
    <Screen title="Record">
      <Panel>
        <Facts
          facts={[
            ["Time in the air", `${Math.floor(minutes / 60)} h ${minutes % 60} min`],
            ["Stages flown", total("stages")],
            ["Stages cleared", total("bosses")],
            ["Enemies shot down", total("kills")],
            ["Near misses", total("nearMisses")],
            ["Feats", total("feats")],
            ["Lives lost", total("deaths")],
            ["Upgrades picked", total("picks")],
            ["Longest chain", career.bests.chain ?? 0],
            [
              "Honours",
              `${HONOURS.filter(({ name }) => career.honours.includes(name)).length} of ${HONOURS.length}`,
            ],
          ]}
        />
      </Panel>
      <Panel title={`Medals on ${settings.level}`}>
        <Facts
          facts={STAGES.map(({ title }, index) => {
            const won = standingsOf(save, index + 1, settings.level).filter(({ won }) => won);
            return [title, <Medals key={title} stage={index + 1} won={won.map(({ name }) => name)} />];
          })}
        />
        <Facts facts={[["Arms Race alerts", `${alertsWon(save, settings.level)} of ${ALERTS.length}`]]} />
      </Panel>
    </Screen>
  );
}
