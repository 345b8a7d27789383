import type { VNode } from "preact";
import { msg, t } from "../../i18n/index.ts";
import type { Enemy, World } from "../../sim/internal.ts";
import { boardsOf } from "../../sim/tooling.ts";
import { Item, Panel } from "../../ui/kit/rows.tsx";
import { BoardList } from "../widgets/board-list.tsx";

const OWNERS = {
  // Translators: a heading over the memory that lasts from one attempt to the next.
  lasting: msg("From go to go"),
  run: msg("This run"),
  squad: msg("Its squad"),
  enemy: msg("This enemy"),
};

interface MemoryProps {
  world: World;
  enemy?: Enemy;
  onForget?(): void;
}

/** The blackboards that an enemy can read, the longest-lived first. */
export function Memory({ world, enemy, onForget }: MemoryProps): VNode {
  const boards = enemy
    ? boardsOf(enemy, world)
    : { lasting: world.lasting, run: world.runBoards, squad: {}, enemy: {} };
  const written = (Object.keys(OWNERS) as (keyof typeof OWNERS)[]).filter(
    (scope) => Object.keys(boards[scope]).length > 0,
  );
  return (
    <>
      {onForget && written.includes("lasting") && (
        <Item
          label={t("Forget")}
          detail={t("Wipes the lasting memory, and starts again.")}
          onSelect={onForget}
        />
      )}
      <Panel title={t("Memory")}>
        {written.map((scope) => (
          <section key={scope} aria-label={t(OWNERS[scope])}>
            {t(OWNERS[scope])}
            <BoardList boards={boards[scope]} />
          </section>
        ))}
        {written.length === 0 && <p>{t("Nothing is written on any blackboard.")}</p>}
      </Panel>
    </>
  );
}
