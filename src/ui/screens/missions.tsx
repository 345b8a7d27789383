import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { bestOn } from "../../career/boards.ts";
import { stagesReached } from "../../career/goals.ts";
import { standingsOf } from "../../career/medals.ts";
import { t } from "../../i18n/index.ts";
import type { Board } from "../../save/save.ts";
import { STAGES, stageOf } from "../../sim/internal.ts";
import { MedalLine } from "../career/medals.tsx";
import { MAP, paintMap, placesOf } from "../career/world-map.ts";
import { useApp, useSetting } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { Item, Panel, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Painted } from "../kit/sprite.tsx";
import { GhostToggle } from "./challenge.tsx";
import { HangarItem, LevelChoice } from "./hangar.tsx";
import { ScoresItem } from "./scores.tsx";

export function Missions(): VNode {
  const { game, store } = useApp();
  const { save } = store;
  const { level, plane } = save.settings;
  const mission = useSetting("mission");
  const stage = Math.min(mission.value, STAGES.length);
  const isReached = stagesReached(save).includes(stage);
  const lock = !isReached && t("Clear stage {stage} to open it.", { stage: stage - 1 });
  const board: Board = { mode: "mission", level, date: null, mission: stage };
  const best = bestOn(save, board);
  const record = best > 0 ? t("Best {score}", { score: best }) : t("Stage {stage}: no score yet", { stage });
  return (
    <Screen title={t("Missions")} tall>
      <WorldMap chosen={stage} onChoose={mission.onChange} />
      <Item
        // Translators: {title} is a stage's.
        label={t("Fly {title}", { title: t(stageOf(stage).title) })}
        icon={isReached ? <Painted name={plane} /> : <Glyph name="lock" />}
        detail={lock || record}
        first
        disabled={lock}
        onSelect={() => game.request({ mode: "mission", stage })}
      />
      <Panel>
        {standingsOf(save, stage, level).map((standing) => (
          <MedalLine key={standing.name} stage={stage} standing={standing} />
        ))}
      </Panel>
      <GhostToggle board={board} />
      <LevelChoice />
      <Tiles columns={2}>
        <HangarItem />
        <ScoresItem from={board} />
      </Tiles>
    </Screen>
  );
}

function WorldMap({ chosen, onChoose }: { chosen: number; onChoose(stage: number): void }): VNode {
  const { save } = useApp().store;
  const canvas = useRef<HTMLCanvasElement>(null);
  const places = useMemo(() => placesOf(STAGES), []);
  const reached = stagesReached(save).length;
  useLayoutEffect(
    () => paintMap(canvas.current?.getContext("2d") as CanvasRenderingContext2D, places, reached),
    [reached],
  );
  return (
    <div class="world-map">
      <canvas ref={canvas} {...MAP} />
      {places.map(({ x, y }, index) => {
        const stage = index + 1;
        return (
          <button
            key={stage}
            type="button"
            aria-label={t(stageOf(stage).title)}
            aria-pressed={stage === chosen}
            style={{ left: `${(100 * x) / MAP.width}%`, top: `${(100 * y) / MAP.height}%` }}
            onClick={() => onChoose(stage)}
          >
            <b>{stage > reached ? <Glyph name="lock" /> : stage}</b>
            <span class="pips">
              {standingsOf(save, stage, save.settings.level).map(({ name, won }) => (
                <i key={name} data-won={won} />
              ))}
            </span>
          </button>
        );
      })}
    </div>
  );
}
