import type { VNode } from "preact";
import type { Run } from "../../app/run.ts";
import { type MedalStanding, standingsOf } from "../../career/medals.ts";
import { medalId } from "../../career/progress.ts";
import { medalsOf, stageOf, type Tally } from "../../sim/internal.ts";
import { medalSprite } from "../../view/hud/medals.ts";
import { useApp } from "../context.ts";
import { capitalise } from "../format.ts";
import { Meter } from "../kit/meter.tsx";
import { Sprite } from "../kit/sprite.tsx";

/** A stage's medals, with those that are not in `won` as dark shapes. */
export function Medals({ stage, won }: { stage: number; won: readonly string[] }): VNode {
  const medals = medalsOf(stageOf(stage));
  const titles = medals.filter(({ name }) => won.includes(name)).map(({ title }) => title);
  return (
    <span class="icons" role="img" aria-label={`Medals: ${titles.join(", ") || "none"}`}>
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
  return (
    <div class="medal" data-won={won}>
      <Sprite name={medalSprite(stageOf(stage), name)} fit={48} unknown={!won} />
      <p>
        <b>{title}</b>
        <span>{[!won && progress, heldOn && `${capitalise(heldOn)} won`].filter(Boolean).join(", ")}</span>
        <small>{goal}</small>
        {!won && progress && <Meter share={best / count} />}
      </p>
    </div>
  );
}

/** What a run made of its last stage's medals. */
export function RunMedals({ run: { world, earned } }: { run: Run }): VNode {
  const { stage, level, tally } = world;
  const held = standingsOf(useApp().store.save, stage, level);
  return (
    <p class="run-medals">
      {held.map((standing) => {
        const isNew = earned.medals.includes(medalId(stage, standing.name));
        const note = isNew ? "New!" : noteOn(standing, tally);
        return (
          <span key={standing.name} role="img" aria-label={`${standing.title}: ${note}`} data-new={isNew}>
            <Sprite name={medalSprite(stageOf(stage), standing.name)} unknown={!standing.won} />
            {note}
          </span>
        );
      })}
    </p>
  );
}

function noteOn({ name, won, count, measure }: MedalStanding, tally: Tally): string {
  if (tally.medals.includes(name)) return "Again";
  if (won) return "Held";
  return count > 1 && measure(tally) < count ? `${measure(tally)}/${count}` : "Not yet";
}
