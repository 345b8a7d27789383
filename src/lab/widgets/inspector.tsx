/** The side panel that describes the selected enemy. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { bodyOf, type Enemy, kindOf } from "../../sim/internal.ts";
import { percent } from "../../ui/format.ts";
import { Sprite } from "../../ui/kit/sprite.tsx";
import { ThreatGraph } from "../../ui/screens/debrief.tsx";
import { formatValue, humanise } from "../format.ts";
import type { PlaybackController } from "../playback/controller.ts";
import { debugInfoOf } from "../xray/draw-xray.ts";
import { StateDiagram } from "./state-diagram.tsx";

/** The selected enemy or, while there are no enemies, the last one selected. */
export function useInspectedEnemy(playback: PlaybackController): Enemy | undefined {
  const last = useRef<Enemy | undefined>(undefined);
  last.current = playback.status.value.selected ?? last.current;
  return last.current;
}

/** The current state's behaviours and transitions. */
export function StateDetails({ enemy }: { enemy: Enemy }): VNode {
  const { does = [], exits = [] } = bodyOf(kindOf(enemy.kind), enemy).mind.states[enemy.state] ?? {};
  return (
    <ul class="state-details">
      <li>
        <b>{humanise(enemy.state)}:</b> {does.map(({ name }) => humanise(name)).join(", ") || "waits"}
      </li>
      {exits.map(({ label, name, parameters, to }, index) => (
        <li key={label}>
          {humanise(name)}
          {Object.entries(parameters).map(
            ([key, { unit }]) => ` ${formatValue(enemy.exits[index]?.params[key] ?? 0, unit)}`,
          )}{" "}
          &gt; <b>{humanise(to)}</b>
        </li>
      ))}
    </ul>
  );
}

export function Inspector({ playback }: { playback: PlaybackController }): VNode {
  const enemy = useInspectedEnemy(playback);
  const kind = enemy && kindOf(enemy.kind);
  const { world, selected } = playback.status.value;
  return (
    <aside class="inspector" aria-label="The enemy being watched">
      {enemy && kind ? (
        <>
          <header>
            <span class="row-icon">
              <Sprite name={kind.name} fit={32} />
            </span>
            <h2>{kind.title}</h2>
            <span class="track" style={{ "--share": Math.max(0, enemy.hp) / enemy.maxHp }} />
          </header>
          <StateDiagram
            mind={bodyOf(kind, enemy).mind}
            current={selected?.state}
            scores={Object.assign({}, ...debugInfoOf(enemy).map(({ tactics }) => tactics))}
          />
          <StateDetails enemy={enemy} />
          <p class="enemy-description">{kind.thinks}</p>
        </>
      ) : (
        <p>No enemy yet.</p>
      )}
      <div class="threat-panel">
        <h2>Threat {percent(world.threat)}</h2>
        <ThreatGraph world={world} />
      </div>
    </aside>
  );
}
