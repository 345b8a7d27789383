/** The player's rank and next goal, as the title and the results show them. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { optionsForGoal } from "../../app/run-options.ts";
import { nextGoal } from "../../career/goals.ts";
import { meritOf, promotionsOf, RANKS, type Rank, rankOf } from "../../career/ranks.ts";
import { describe } from "../../career/unlocks.ts";
import { andList, commaList } from "../../i18n/format.ts";
import { plural, t } from "../../i18n/index.ts";
import { LEVEL_WORDS } from "../../i18n/names.ts";
import { useApp } from "../context.ts";
import { Meter } from "../kit/meter.tsx";
import { Item } from "../kit/rows.tsx";
import { Lettering, Sprite } from "../kit/sprite.tsx";

export const Badge = ({ rank, unknown }: { rank: Rank; unknown?: boolean }): VNode => (
  <Sprite name={`rank-${rank.grade}`} unknown={unknown} />
);

/** The main thing that a rank opens, or else its own title. */
export const rewardOf = ({ opens: [first], title }: Rank): string => t(first ? describe(first).title : title);

/** `note` is shown beside the rank. */
export function RankProgress({ note }: { note?: string | false }): VNode {
  const { save } = useApp().store;
  const rank = rankOf(save);
  const next = RANKS[rank.number + 1];
  const merit = meritOf(save);
  return (
    <div class="rank">
      <Badge rank={rank} />
      <p>
        <b>{t(rank.title)}</b>
        <span>{note}</span>
        <small>
          {next
            ? t(
                plural(next.merit - merit, "# merit to {reward}", "# merit to {reward}", {
                  reward: rewardOf(next),
                }),
              )
            : t("The highest rank")}
        </small>
        {next && <Meter share={(merit - rank.merit) / (next.merit - rank.merit)} />}
      </p>
    </div>
  );
}

/** The way to the next rank or, from a promotion until the next take-off, the news of it. */
export function RankCard({ note }: { note?: string | false }): VNode {
  const { store, state, audio } = useApp();
  const promotions = promotionsOf(store.save);
  const rank = promotions.at(-1);
  useEffect(() => {
    if (!rank || state.value.cheered === rank.number) return;
    state.change({ cheered: rank.number });
    audio.click("promotion");
  }, [rank]);
  if (!rank) return <RankProgress note={note} />;

  const opened = promotions.flatMap(({ opens }) => opens.map((each) => t(describe(each).title)));
  return (
    <div class="rank promotion" role="status">
      <Badge rank={rank} />
      <p>
        <span>{t("Promoted!")}</span>
        <Lettering text={t(rank.title)} />
        <small>
          {opened.length === 0
            ? t(plural(rank.merit, "# merit", "# merit"))
            : opened.length > 2
              ? t(plural(opened.length, "# thing opens: see Career", "# things open: see Career"))
              : t("Opens {things}", { things: andList(opened) })}
        </small>
      </p>
    </div>
  );
}

/** Selecting it flies it. */
export function GoalItem({ first }: { first?: boolean }): VNode {
  const { game, store } = useApp();
  const next = nextGoal(store.save);
  if (!next)
    return (
      <Item
        label={t("All is won")}
        detail={t("Only your scores are left to beat.")}
        disabled={t("There is no goal left to fly.")}
        onSelect={() => {}}
      />
    );
  const { title, goal, progress, flight } = next;
  const level = flight.level !== store.settings.level && flight.level;
  const where = commaList([
    flight.stage && t("Stage {stage}", { stage: flight.stage }),
    level && t(LEVEL_WORDS[level]),
    progress,
  ]);
  return (
    <div class="goal">
      <Item
        label={t(title)}
        first={first}
        aside={<span class="where">{where}</span>}
        detail={t(goal)}
        onSelect={() => game.request(optionsForGoal(next))}
      />
    </div>
  );
}
