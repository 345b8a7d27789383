/** The side panel that describes the selected enemy. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { percent } from "../../i18n/format.ts";
import { t } from "../../i18n/index.ts";
import { bodyOf, type Enemy, type EnemyKind, kindIn, LEAVE } from "../../sim/internal.ts";
import { inspectTrees, runningNodes, stateNameOf, stateOf, withDescendants } from "../../sim/tooling.ts";
import { KindSprite } from "../../ui/kit/kind-sprite.tsx";
import { ThreatGraph } from "../../ui/threat-graph.tsx";
import { formatValue, humanise, isOwn, kindTitle } from "../format.ts";
import type { PlaybackController } from "../playback/controller.ts";
import { debugInfoOf } from "../xray/draw-xray.ts";
import { BoardList } from "./board-list.tsx";
import { StateDiagram } from "./state-diagram.tsx";
import { TreeDiagram } from "./tree-diagram.tsx";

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
  const { mind } = bodyOf(kind, enemy);
  const { does, exits } = stateOf(mind, enemy);
  const running = runningNodes(mind, enemy).map(({ node }) => node.label);
  // Of a tree, the leaves that are running.
  const doing = does.flatMap((node) =>
    node.children ? withDescendants(node).filter((each) => running.includes(each.label)) : node,
  );
  return (
    <ul class="state-details">
      {enemy.attack && (
        <li>
          {t("Attack {number} of {total}:", { number: enemy.phase, total: kind.attacks.length })}{" "}
          <b translate={!isOwn(kind)}>{t(enemy.attack.title)}</b>
        </li>
      )}
      <li translate={false}>
        <b>{humanise(enemy.state)}:</b> {doing.map(({ name }) => humanise(name)).join(", ") || t("waits")}
      </li>
      {exits.map(({ label, name, parameters, to }, index) => (
        <li key={label} translate={false}>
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

/** The lines of tree that fit beside the smallest field. Mind has the whole tree. */
const TREE_LINES = 11;

/** The state diagram and any trees. A mind that is one state with a tree in it is shown as just that tree. */
function MindDiagram({ enemy, kind, isAlive }: Inspected & { isAlive: boolean }): VNode {
  const { mind } = bodyOf(kind, enemy);
  const trees = isAlive ? inspectTrees(mind, enemy) : [];
  const hasOneState = Object.keys(mind.states).filter((name) => name !== LEAVE).length === 1;
  return (
    <>
      {!(hasOneState && trees.length > 0) && (
        <StateDiagram
          mind={mind}
          current={isAlive ? stateNameOf(mind, enemy) : undefined}
          scores={Object.assign({}, ...debugInfoOf(enemy, kind).map(({ tactics }) => tactics))}
        />
      )}
      {trees.map((view) => (
        <TreeDiagram key={view.node.label} view={view} room={hasOneState ? TREE_LINES / trees.length : 0} />
      ))}
    </>
  );
}

export function Inspector({ playback }: { playback: PlaybackController }): VNode {
  const { enemy, kind } = useInspectedEnemy(playback);
  const { world, selected } = playback.status.value;
  return (
    <aside class="inspector" aria-label={t("The enemy being watched")}>
      {enemy && kind ? (
        <>
          <header>
            <span class="row-icon">
              <KindSprite kind={kind} fit={32} />
            </span>
            <h2 translate={!isOwn(kind)}>{kindTitle(kind)}</h2>
            <span class="track" style={{ "--share": Math.max(0, enemy.hp) / enemy.maxHp }} />
          </header>
          <MindDiagram enemy={enemy} kind={kind} isAlive={!!selected} />
          <BoardList boards={world.lasting} onlySet />
          <StateDetails enemy={enemy} kind={kind} />
          <p class="enemy-description" translate={!isOwn(kind)}>
            {t(kind.thinks)}
          </p>
        </>
      ) : (
        <p>{t("No enemy yet.")}</p>
      )}
      <div class="threat-panel">
        <h2>{t("Threat {threat}", { threat: percent(world.threat) })}</h2>
        <ThreatGraph world={world} />
      </div>
    </aside>
  );
}
