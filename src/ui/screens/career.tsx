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
import { formatNumber, outOf } from "../../i18n/format.ts";
import { msgIn, plural, t } from "../../i18n/index.ts";
import { LEVEL_WORDS } from "../../i18n/names.ts";
import { ALERTS, PLANE_RULES, PLANES, STAGES, TICKS_PER_SECOND } from "../../sim/internal.ts";
import { Medals } from "../career/medals.tsx";
import { Badge, RankProgress, rewardOf } from "../career/rank.tsx";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Facts, Item, Panel, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

export function CareerTile(): VNode {
  const { open } = useMenus();
  return (
    <Tiles columns={1}>
      <Item label={t("Career")} icon={<Glyph name="chevrons" />} onSelect={() => open(<Career />)} />
    </Tiles>
  );
}

export function Career(): VNode {
  const { open } = useMenus();
  const { medals, honours, feats } = meritBySource(useApp().store.save);
  return (
    <Screen title={t("Career")}>
      <Panel>
        <RankProgress />
      </Panel>
      <Tiles columns={3}>
        <Item label={t("Ranks")} first icon={<Glyph name="chevrons" />} onSelect={() => open(<Ranks />)} />
        <Item label={t("Honours")} icon={<Glyph name="cup" />} onSelect={() => open(<Honours />)} />
        <Item
          label={t(msgIn("a pilot's history", "Record"))}
          icon={<Glyph name="book" />}
          onSelect={() => open(<LifetimeRecord />)}
        />
      </Tiles>
      <Panel title={t("Merit: {merit}", { merit: medals + honours + feats })}>
        <Facts
          facts={[
            [
              t("Medals: {least} to {most}, by level", { least: MEDAL_MERIT.easy, most: MEDAL_MERIT.ace }),
              formatNumber(medals),
            ],
            [t("Honours, for firsts"), formatNumber(honours)],
            [t("Feats: up to {most} a stage cleared", { most: FEATS_A_STAGE }), formatNumber(feats)],
          ]}
        />
        <small>
          {t(
            "A feat is any bonus that is named as you fly. A round of the Arms Race pays for up to {most}.",
            { most: FEATS_A_ROUND.most },
          )}
        </small>
      </Panel>
    </Screen>
  );
}

function Ranks(): VNode {
  const { game, store } = useApp();
  const held = rankOf(store.save).number;
  return (
    <Screen title={t("Ranks")}>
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
            // Translators: A verb, at the end of a row.
            aside={!isHeld ? <Glyph name="lock" /> : main ? t("Fly") : <Glyph name="tick" />}
            first={number === held}
            disabled={
              isHeld
                ? !main && t("You hold this rank. It has nothing to fly.")
                : t(plural(rank.merit, "It needs # merit.", "It needs # merit."))
            }
            onSelect={() => main && game.request(optionsForGoal(offerOf(store.save, main)))}
          />
        );
      })}
    </Screen>
  );
}

function rankDetail({ title, merit, opens: [main, paint] }: Rank): string {
  if (!main) return t(plural(merit, "At # merit.", "At # merit."));
  const sentences = [
    t(plural(merit, "{rank}, at # merit.", "{rank}, at # merit.", { rank: t(title) })),
    t(describe(main).summary),
  ];
  return (
    paint ? [...sentences, t("Comes with {paint}.", { paint: t(describe(paint).title) })] : sentences
  ).join(" ");
}

const Mark = ({ won }: { won: boolean }): VNode => (
  <span class="mark" role="img" aria-label={t(won ? msgIn("an award", "Won") : msgIn("an award", "Not won"))}>
    {won && <Glyph name="tick" />}
  </span>
);

function Honours(): VNode {
  const { honours } = useApp().store.save.career;
  return (
    <Screen title={t("Honours")}>
      <Panel title={t(msgIn("an award", "Wings"))}>
        <small>
          {t(
            plural(
              FIRST_MERIT,
              "Clear each stage in each plane, for # merit.",
              "Clear each stage in each plane, for # merit.",
            ),
          )}
        </small>
        <Facts
          facts={PLANES.map((plane) => [
            t(PLANE_RULES[plane].title),
            STAGES.map(({ title }, index) => (
              <Mark key={title} won={honours.includes(wingsName(plane, index + 1))} />
            )),
          ])}
        />
      </Panel>
      <Panel title={t("Trials")}>
        {/* Translators: {merit} is the merit that it pays. */}
        <small>{t("Clear a stage with each module, for {merit}.", { merit: FIRST_MERIT })}</small>
        <div class="trials">
          {TRIALS.map(({ name, title }) => (
            <span key={name}>
              <Mark won={honours.includes(name)} /> {t(title)}
            </span>
          ))}
        </div>
      </Panel>
      {DISTINCTIONS.map(({ name, title, goal, merit }) => (
        <Panel key={name}>
          <p class="illustrated">
            <Mark won={honours.includes(name)} />
            <span>
              <b>{t(title)}</b> {t(goal)} {t(plural(merit, "# merit.", "# merit."))}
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
    <Screen title={t(msgIn("a pilot's history", "Record"))}>
      <Panel>
        <Facts
          facts={[
            [
              t("Time in the air"),
              t("{hours} h {minutes} min", { hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
            ],
            [t("Stages flown"), total("stages")],
            [t("Stages cleared"), total("bosses")],
            [t("Enemies shot down"), total("kills")],
            [t("Near misses"), total("nearMisses")],
            [t("Feats"), total("feats")],
            [t("Lives lost"), total("deaths")],
            [t("Upgrades picked"), total("picks")],
            [t("Longest chain"), formatNumber(career.bests.chain ?? 0)],
            [
              t("Honours"),
              outOf(HONOURS.filter(({ name }) => career.honours.includes(name)).length, HONOURS.length),
            ],
          ]}
        />
      </Panel>
      <Panel title={t("Medals on {level}", { level: t(LEVEL_WORDS[settings.level]) })}>
        <Facts
          facts={STAGES.map(({ title }, index) => {
            const won = standingsOf(save, index + 1, settings.level).filter(({ won }) => won);
            return [t(title), <Medals key={title} stage={index + 1} won={won.map(({ name }) => name)} />];
          })}
        />
        <Facts facts={[[t("Arms Race alerts"), outOf(alertsWon(save, settings.level), ALERTS.length)]]} />
      </Panel>
    </Screen>
  );
}
