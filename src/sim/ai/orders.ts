/** A leader posts its order on its squad's board, where those that follow it read it. */
import { blackboard } from "../blackboards/blackboard.ts";
import type { Enemy, World } from "../world.ts";
import { parentOf } from "./steering.ts";

/** By the leader's id, as a squadron may have several leaders, each with followers of its own. */
const orders = blackboard({
  name: "orders",
  scope: "squad",
  initial: { byLeader: {} as Record<string, string> },
});

/** The order that it has given, if one stands. */
export const orderOf = (self: Enemy, world: World): string | null =>
  orders.get(self, world).byLeader[self.id] ?? null;

/** Its own order, or else its leader's. */
export function orderFor(self: Enemy, world: World): string | null {
  const { byLeader } = orders.get(self, world);
  const leaders = byLeader[self.parent];
  return byLeader[self.id] ?? (leaders !== undefined && parentOf(self, world) ? leaders : null);
}

/** Null withdraws the order. */
export function giveOrder(self: Enemy, world: World, order: string | null): void {
  if (order === orderOf(self, world)) return;
  const { byLeader } = orders.get(self, world);
  // The orders of leaders that are gone are left out.
  const standing = world.enemies.flatMap(({ id }) => {
    const given = id === self.id ? order : byLeader[id];
    return given ? [[id, given]] : [];
  });
  orders.set(self, world, { byLeader: Object.fromEntries(standing) });
}
