/** Moves a boss through its attacks. */
import { temper } from "../ai/guns/ceasefire.ts";
import { LEAVE } from "../ai/mind.ts";
import { changeMind } from "../ai/state-machine.ts";
import { cancelBullets } from "../bullets/update.ts";
import { ticks } from "../field.ts";
import type { Enemy, World } from "../world.ts";
import { announceAttack, payForAttack } from "./attack.ts";
import { letEscape, partsOf } from "./damage.ts";
import type { Attack, EnemyKind } from "./kind.ts";
import { spawnPart } from "./spawn.ts";

export const TRANSFORM_TICKS = ticks(1.5);

/** Runs before the boss's mind does. */
export function updateFight(world: World, self: Enemy, { attacks }: EnemyKind): void {
  const now = attacks[self.phase - 1];
  if (!now || !self.attack) return;
  const due = self.plan.find(({ endsAt }) => self.hp > self.maxHp * endsAt);
  if (due && due.phase > self.phase && self.state !== LEAVE) {
    // One that was placed with little health starts in a later attack, and has earned nothing.
    if (self.age > 0) payForAttack(world, self, now);
    self.phase = due.phase;
    changeAttack(world, self, now, attacks[due.phase - 1] as Attack);
  } else if (self.transforming > 0) self.transforming--;
  else self.attack.age++;
}

function changeAttack(world: World, self: Enemy, from: Attack, to: Attack): void {
  const { id, kind, x, y, phase } = self;
  world.events.push({ type: "phase", id, kind, x, y, phase });
  cancelBullets(world);
  if (to.form !== from.form) {
    Object.assign(self, { transforming: TRANSFORM_TICKS, dangerRadius: 0 });
    temper.set(self, { provoked: false });
    world.events.push({ type: "transform", id, kind, x, y, form: to.form });
  }
  refit(world, self, from, to);
  announceAttack(world, self, to);
  changeMind(from.mind, to.mind, self, world);
}

/** A mount that holds the same kind as before keeps its part, or stays empty. Any other gets a new one. */
function refit(world: World, self: Enemy, from: Attack, to: Attack): void {
  const isKept = (index: number): boolean => from.mounts[index]?.kind === to.mounts[index]?.kind;
  for (const part of partsOf(world, self))
    if (part.mount !== null && !isKept(part.mount)) letEscape(world, part);
  to.mounts.forEach((mount, index) => {
    if (!isKept(index)) spawnPart(world, self, mount, index);
  });
}
