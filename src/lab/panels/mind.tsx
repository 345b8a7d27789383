import type { VNode } from "preact";
import { outOf, percent } from "../../i18n/format.ts";
import { t } from "../../i18n/index.ts";
import { bodyOf } from "../../sim/internal.ts";
import { inspectTrees } from "../../sim/tooling.ts";
import { Choice, Panel } from "../../ui/kit/rows.tsx";
import { ThreatGraph } from "../../ui/threat-graph.tsx";
import { mainGunOf } from "../analysis/fire-delays.ts";
import { isOwn, kindTitle } from "../format.ts";
import type { PlaybackController } from "../playback/controller.ts";
import type { Scene } from "../sandbox/scene.ts";
import { Histogram } from "../widgets/histogram.tsx";
import { StateDetails, useInspectedEnemy } from "../widgets/inspector.tsx";
import { TreeDiagram } from "../widgets/tree-diagram.tsx";
import { Memory } from "./memory.tsx";

interface MindProps {
  playback: PlaybackController;
  scene?: Scene;
  onForget?(): void;
}

/** Details of the selected enemy. The histogram needs a `scene`, which it simulates on other seeds. */
export function MindPanel({ playback, scene, onForget }: MindProps): VNode {
  const { enemy, kind } = useInspectedEnemy(playback);
  const { world } = playback.status.value;
  const gun = enemy && kind && scene?.content.kinds.get(kind.name) === kind && mainGunOf(enemy, kind);
  const trees = enemy && kind ? inspectTrees(bodyOf(kind, enemy).mind, enemy) : [];
  const ids = world.enemies.map(({ id }) => id);
  return (
    <>
      <Choice
        label={kind ? kindTitle(kind) : t("Enemy")}
        verbatim={kind && isOwn(kind)}
        options={ids}
        name={(id) => outOf(ids.indexOf(id) + 1, ids.length)}
        value={enemy?.id ?? 0}
        onChange={(id) => playback.set({ picked: world.enemies.find((each) => each.id === id) })}
      />
      {trees.map((view) => (
        <Panel key={view.node.label} title={t("Its tree")}>
          <TreeDiagram view={view} />
        </Panel>
      ))}
      {enemy && gun && scene && <Histogram gun={gun} owner={enemy} scene={scene} playback={playback} />}
      <Memory world={world} enemy={enemy} onForget={onForget} />
      <Panel title={t("Threat {threat}", { threat: percent(world.threat) })}>
        <ThreatGraph world={world} />
      </Panel>
      {enemy && kind && (
        <Panel title={t("In mind")}>
          <p translate={!isOwn(kind)}>{t(kind.thinks)}</p>
          <StateDetails enemy={enemy} kind={kind} />
        </Panel>
      )}
    </>
  );
}
