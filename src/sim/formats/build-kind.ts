/** Makes a kind from an enemy that is written as pack data. */
import type { Behaviour, Condition, MindNode } from "../ai/behaviour.ts";
import { type LabelledNode, on, type StateMachineDefinition } from "../ai/mind.ts";
import { boss } from "../enemies/boss.ts";
import { type EnemyKind, enemy } from "../enemies/kind.ts";
import type { Pattern } from "../patterns/pattern.ts";
import { NODE_TYPES, type NodeType } from "./node-types.ts";
import type { PackEnemy, PackMind, PackNode } from "./pack.ts";

/** What an enemy may name besides node types. */
interface Sources {
  patterns: Map<string, Pattern>;
  borrow(from: string, label: string): LabelledNode | undefined;
}

const NO_SOURCES: Sources = { patterns: new Map(), borrow: () => undefined };

export function buildKind({ mind, attacks, habits, ...body }: PackEnemy, sources = NO_SOURCES): EnemyKind {
  function node({ use, from, children = [], ...settings }: PackNode): MindNode {
    if (from) {
      const { label: _, ...part } = sources.borrow(from, use) as LabelledNode;
      return { ...part, values: { ...part.values, ...settings }, borrowed: { from, use } } as MindNode;
    }
    const { make, needs } = NODE_TYPES.get(use) as NodeType;
    if (needs !== "pattern") return make(settings, children.map(node));
    const pattern = sources.patterns.get(settings.pattern as string);
    if (!pattern) {
      throw new RangeError(`${use}: the pack has no pattern named "${settings.pattern}"`);
    }
    return make({ ...settings, pattern }, []);
  }
  const behaviours = (nodes: PackNode[] = []): Behaviour[] => nodes.map(node) as Behaviour[];
  const stateMachine = (written: PackMind): StateMachineDefinition => ({
    habits: behaviours(written.habits),
    states: Object.fromEntries(
      Object.entries(written.states).map(([name, { does, exits = [], ...shown }]) => [
        name,
        {
          ...shown,
          does: behaviours(does),
          exits: exits.map(({ to, ...when }) => on(node(when as PackNode) as Condition, to)),
        },
      ]),
    ),
  });

  if (mind && !attacks && !habits) return enemy({ ...body, mind: stateMachine(mind) });
  if (mind || !attacks) throw new RangeError("expected either a mind, or a boss's attacks and habits");
  return boss({
    ...(body as Omit<typeof body, "role">),
    habits: behaviours(habits),
    attacks: attacks.map((each) => ({
      ...each,
      does: behaviours(each.does),
      mind: each.mind && stateMachine(each.mind),
    })),
  });
}
