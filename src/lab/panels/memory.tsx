import type { VNode } from "preact";
import type { Enemy, World } from "../../sim/internal.ts";
import { boardsOf } from "../../sim/tooling.ts";
import { Item, Panel } from "../../ui/kit/rows.tsx";
import { BoardList } from "../widgets/board-list.tsx";

const OWNERS = { lasting: "From go to go", run: "This run", squad: "Its squad", enemy: "This enemy" };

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
        <Item label="Forget" detail="Wipes the lasting memory, and starts again." onSelect={onForget} />
      )}
      <Panel title="Memory">
        {written.map((scope) => (
          <section key={scope} aria-label={OWNERS[scope]}>
            {OWNERS[scope]}
            <BoardList boards={boards[scope]} />
          </section>
        ))}
        {written.length === 0 && <p>Nothing is written on any blackboard.</p>}
      </Panel>
    </>
  );
}
