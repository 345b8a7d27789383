/** Which of a squadron's fields a kind can act on. */
import { allNodesOf } from "../ai/tunables.ts";
import type { EnemyKind } from "../enemies/kind.ts";

const hasBehaviourThat = (kind: EnemyKind, does: "holds" | "chases"): boolean =>
  allNodesOf(kind).some((node) => node.type === "behaviour" && node[does]);

export const fliesPaths = (kind: EnemyKind): boolean => hasBehaviourThat(kind, "holds");
export const canChase = (kind: EnemyKind): boolean => hasBehaviourThat(kind, "chases");
export const canHold = (kind: EnemyKind): boolean => kind.layer === "air" && fliesPaths(kind);
