/** What is known of the enemy being watched. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { kindOf } from "../../sim/content/kinds.ts";
import type { Enemy } from "../../sim/world.ts";
import { Sprite } from "../../ui/kit/sprite.tsx";
import { ThreatGraph } from "../../ui/screens/debrief.tsx";
import { percent } from "../../ui/words.ts";
import type { Projector } from "../projector.ts";
import { amount, inWords } from "../words.ts";
import { insightsOf } from "../xray/paint.ts";
import { Diagram } from "./diagram.tsx";
import { useRedraw } from "./hooks.ts";

/** The subject as it is now or, while the sky is empty, as the last one was. */
export function useSubject(projector: Projector): Enemy | undefined {
  useRedraw(projector.pulse);
  const last = useRef<Enemy | undefined>(undefined);
  last.current = projector.subject ?? last.current;
  return last.current;
}

/** What its state does, and the ways out of it. */
export function Thoughts({ enemy }: { enemy: Enemy }): VNode {
  const { does = [], exits = [] } = kindOf(enemy.kind).mind.states[enemy.state] ?? {};
  return (
    <ul class="thoughts">
      <li>
        <b>{inWords(enemy.state)}:</b> {does.map(({ name }) => inWords(name)).join(", ") || "waits"}
      </li>
      {exits.map(({ label, name, parameters, to }, index) => (
        <li key={label}>
          {inWords(name)}
          {Object.entries(parameters).map(
            ([key, { unit }]) => ` ${amount(enemy.exits[index]?.params[key] ?? 0, unit)}`,
          )}{" "}
          &gt; <b>{inWords(to)}</b>
        </li>
      ))}
    </ul>
  );
}

export function Dossier({ projector }: { projector: Projector }): VNode {
  const enemy = useSubject(projector);
  const kind = enemy && kindOf(enemy.kind);
  const { world } = projector.reel.tape;
  return (
    <aside class="dossier" aria-label="The enemy being watched">
      {enemy && kind ? (
        <>
          <header>
            <span class="row-icon">
              <Sprite name={kind.name} fit={32} />
            </span>
            <h2>{kind.title}</h2>
            <span class="track" style={{ "--share": Math.max(0, enemy.hp) / enemy.maxHp }} />
          </header>
          <Diagram
            mind={kind.mind}
            current={projector.subject?.state}
            scores={Object.assign({}, ...insightsOf(enemy).map(({ tactics }) => tactics))}
          />
          <Thoughts enemy={enemy} />
          <p class="gist">{kind.thinks}</p>
        </>
      ) : (
        <p>No enemy yet.</p>
      )}
      <div class="roomy">
        <h2>Threat {percent(world.threat)}</h2>
        <ThreatGraph world={world} />
      </div>
    </aside>
  );
}
