/** Questions about a kind that behaviours ask too, apart from kind.ts, which is built from behaviours. */
import type { Enemy } from "../world.ts";
import type { Body, EnemyKind } from "./kind.ts";

export const isBoss = ({ role }: Pick<EnemyKind, "role">): boolean => role === "boss" || role === "midboss";

/** Whether it only stands about. It is no part of the fight, so no wave waits for it and no tally counts it. */
export const isInert = ({ role }: Pick<EnemyKind, "role">): boolean =>
  role === "obstacle" || role === "scenery";

/** Whether the ground carries it down the screen. A boss at sea steams fast enough to hold its place. */
export const isGrounded = (kind: Pick<EnemyKind, "role" | "layer">): boolean =>
  kind.layer !== "air" && !isBoss(kind);

/** The mind, hurtbox and mounts that an enemy has now. A boss's change with its attack. */
export const bodyOf = (kind: EnemyKind, { phase }: Pick<Enemy, "phase">): Body =>
  (kind.attacks.length > 0 && kind.attacks[phase - 1]) || kind;

export const bodiesOf = (kind: EnemyKind): Body[] => (kind.attacks.length > 0 ? kind.attacks : [kind]);
