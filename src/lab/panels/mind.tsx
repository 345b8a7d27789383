import type { VNode } from "preact";
import { kindOf } from "../../sim/content/kinds.ts";
import { Choice, Panel } from "../../ui/kit/rows.tsx";
import { ThreatGraph } from "../../ui/screens/debrief.tsx";
import { percent } from "../../ui/words.ts";
import { gunsOf } from "../delays.ts";
import type { Projector } from "../projector.ts";
import type { Scene } from "../scene/scene.ts";
import { Thoughts, useSubject } from "../widgets/dossier.tsx";
import { Histogram } from "../widgets/histogram.tsx";

/** The subject in full. Its gun can be surveyed only in a `scene`, which can be flown again on other seeds. */
export function MindPanel({ projector, scene }: { projector: Projector; scene?: Scene }): VNode {
  const enemy = useSubject(projector);
  const { world } = projector.reel.tape;
  const [gun] = enemy ? gunsOf(enemy.kind) : [];
  const ids = world.enemies.map(({ id }) => id);
  return (
    <>
      <Choice
        label={enemy ? kindOf(enemy.kind).title : "Enemy"}
        options={ids}
        name={(id) => `${ids.indexOf(id) + 1} of ${ids.length}`}
        value={enemy?.id ?? 0}
        onChange={(id) => projector.set({ picked: world.enemies.find((each) => each.id === id) })}
      />
      {enemy && gun && scene && <Histogram gun={gun} owner={enemy} scene={scene} projector={projector} />}
      <Panel title={`Threat ${percent(world.threat)}`}>
        <ThreatGraph world={world} />
      </Panel>
      {enemy && (
        <Panel title="In mind">
          <p>{kindOf(enemy.kind).thinks}</p>
          <Thoughts enemy={enemy} />
        </Panel>
      )}
    </>
  );
}
