/** The side panel that describes the selected enemy. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { bodyOf, type Enemy, type EnemyKind, kindIn } from "../../sim/internal.ts";
import { percent } from "../../ui/format.ts";
import { ThreatGraph } from "../../ui/screens/debrief.tsx";
import { formatValue, humanise } from "../format.ts";
import type { PlaybackController } from "../playback/controller.ts";
import { debugInfoOf } from "../xray/draw-xray.ts";
import { KindSprite } from "./kind-sprite.tsx";
import { StateDiagram } from "./state-diagram.tsx";

interface Inspected {
  enemy: Enemy;
  kind: EnemyKind;
}

/** The selected enemy or, while there are no enemies, the last one selected. */
export function useInspectedEnemy(playback: PlaybackController): Partial<Inspected> {
  const last = useRef<Partial<Inspected>>({});
  const { world, selected } = playback.status.value;
  if (selected) last.current = { enemy: selected, kind: kindIn(world, selected.kind) };
  return last.current;
}

/** The current state's behaviours and transitions. */
export function StateDetails({ enemy, kind }: Inspected): VNode {
  const { does = [], exits = [] } = bodyOf(kind, enemy).mind.states[enemy.state] ?? {};
  return (
    <ul class="state-details">
      {enemy.attack && (
        <li>
          Attack {enemy.phase} of {kind.attacks.length}: <b>{enemy.attack.title}</b>
        </li>
      )}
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
  const { enemy, kind } = useInspectedEnemy(playback);
  const { world, selected } = playback.status.value;
  return (
    <aside class="inspector" aria-label="The enemy being watched">
      {enemy && kind ? (
        <>
          <header>
            <span class="row-icon">
              <KindSprite kind={kind} fit={32} />
            </span>
            <h2>{kind.title}</h2>
            <span class="track" style={{ "--share": Math.max(0, enemy.hp) / enemy.maxHp }} />
          </header>
          <StateDiagram
            mind={bodyOf(kind, enemy).mind}
            current={selected?.state}
            scores={Object.assign({}, ...debugInfoOf(enemy, kind).map(({ tactics }) => tactics))}
          />
          <StateDetails enemy={enemy} kind={kind} />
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
