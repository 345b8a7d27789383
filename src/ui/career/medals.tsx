import type { VNode } from "preact";
import type { Run } from "../../app/run.ts";
import { haulNote, haulOf, heldNote, shortfallOf } from "../../career/medal-notes.ts";
import { type MedalStanding, standingsOf } from "../../career/medals.ts";
import { medalId } from "../../career/progress.ts";
import { rankOf } from "../../career/ranks.ts";
import { commaList } from "../../i18n/format.ts";
import { t } from "../../i18n/index.ts";
import { LEVEL_NAMES } from "../../i18n/names.ts";
import { medalsOf, stageOf, sum, type Tally } from "../../sim/internal.ts";
import { medalSprite } from "../../view/hud/medals.ts";
import { useApp } from "../context.ts";
import { Meter } from "../kit/meter.tsx";
import { Sprite } from "../kit/sprite.tsx";

/** A stage's medals, with those that are not in `won` as dark shapes. */
export function Medals({ stage, won }: { stage: number; won: readonly string[] }): VNode {
  const medals = medalsOf(stageOf(stage));
  const titles = medals.filter(({ name }) => won.includes(name)).map(({ title }) => t(title));
  const label = titles.length > 0 ? t("Medals: {medals}", { medals: commaList(titles) }) : t("Medals: none");
  return (
    <span class="icons" role="img" aria-label={label}>
      {medals.map(({ name }) => (
        <Sprite key={name} name={medalSprite(stageOf(stage), name)} unknown={!won.includes(name)} />
      ))}
    </span>
  );
}

/** One medal, what it asks, and how near the player has come. */
export function MedalLine({ stage, standing }: { stage: number; standing: MedalStanding }): VNode {
  const { name, title, goal, won, heldOn, best, count } = standing;
  const progress = count > 1 && `${best}/${count}`;
  // Translators: The medal has been won on this level, as in "Hard won".
  const held = heldOn && t("{level} won", { level: t(LEVEL_NAMES[heldOn]) });
  return (
    <div class="medal" data-won={won}>
      <Sprite name={medalSprite(stageOf(stage), name)} fit={48} unknown={!won} />
      <p>
        <b>{t(title)}</b>
        <span>{commaList([!won && progress, held])}</span>
        <small>{t(goal)}</small>
        {!won && progress && <Meter share={best / count} />}
      </p>
    </div>
  );
}

/** What a run made of each medal of one stage. */
export function StageMedals({ run: { world, earned }, tally }: { run: Run; tally: Tally }): VNode {
  const { stage } = tally;
  return (
    <ul class="stage-medals">
      {standingsOf(useApp().store.save, stage, world.level).map((standing) => {
        const { name, title, won } = standing;
        const isWonNow = tally.medals.includes(name);
        const isNew = earned.medals.includes(medalId(stage, name));
        return (
          <li key={name} data-won={isWonNow} data-new={isNew}>
            <Sprite name={medalSprite(stageOf(stage), name)} unknown={!won} />
            <b>{t(title)}</b>
            <span>{won || isWonNow ? heldNote(name, tally, earned) : shortfallOf(standing, tally)}</span>
          </li>
        );
      })}
    </ul>
  );
}

/** All that a run of several stages has won or, for any other, how it did at its last stage's medals. */
export function RunMedals({ run }: { run: Run }): VNode {
  const { world, earned } = run;
  const haul = haulOf(world);
  const count = sum(haul.map(({ stages }) => stages.length));
  const isFirstRank = rankOf(useApp().store.save).number === 0;
  if (world.cleared.every(({ stage }) => stage === world.stage) || count === 0)
    return (
      <div class="run-medals">
        <p>
          {isFirstRank
            ? t("Medals earn merit, which opens planes and modules.")
            : t("Medals of {stage}", { stage: t(stageOf(world.stage).title) })}
        </p>
        <StageMedals run={run} tally={world.tally} />
      </div>
    );
  return (
    <div class="run-medals">
      <p>{haulNote(count, earned)}</p>
      <ul class="haul">
        {haul.map(({ name, title, stages }) => (
          <li key={name} data-new={stages.some((stage) => earned.medals.includes(medalId(stage, name)))}>
            <span>
              {stages.map((stage) => (
                <Sprite key={stage} name={medalSprite(stageOf(stage), name)} />
              ))}
            </span>
            <b>{t(title)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
