/** Damaging, destroying and losing enemies. One that is killed or escapes gets 0 hp, and is removed at the end of the tick. */

import { LEAVE } from "../ai/mind.ts";
import { stopMind } from "../ai/state-machine.ts";
import { dismiss, hullOf } from "../ai/steering.ts";
import { cancelBullets } from "../bullets/update.ts";
import { noteEscape, noteKill } from "../director/evidence.ts";
import { kindIn } from "../game-content.ts";
import { dropPickup } from "../player/pickups.ts";
import { awardBonus } from "../player/score.ts";
import { countTowardsGoals } from "../set-pieces/goals.ts";
import { leaveWreck } from "../set-pieces/wrecks.ts";
import type { Enemy, Point, World } from "../world.ts";
import { floorOf, payForAttack } from "./attack.ts";
import { payForKill } from "./loot.ts";
import { lengthOf } from "./plan.ts";
import { bodyOf, isBoss } from "./roles.ts";

/** The share of its boss's health that a part takes with it, not counting attacks that are held back. */
const PART_SHARE = 0.05;
const FORMATION_POINTS_EACH = 60;
const SMALLEST_FORMATION = 3;

export function damage(world: World, self: Enemy, amount: number, at: Point = self): void {
  if (self.hp <= 0) return;
  const { id, kind } = self;
  const immune = amount === 0 || isImmune(world, self);
  world.events.push({ type: immune ? "deflect" : "hit", id, kind, x: at.x, y: at.y });
  if (immune) return;
  // No blow carries over into the next attack, so each is flown with all of its share.
  const attack = kindIn(world, kind).attacks[self.phase - 1];
  const floor = self.state === LEAVE ? 0 : floorOf(self);
  const alone = self.id === world.bossId && world.progress.onlyAttack !== null;
  if (self.hp - amount > floor) self.hp -= amount;
  else if (floor > 0 && !alone) self.hp = Math.min(self.hp, floor);
  else {
    if (attack) payForAttack(world, self, attack);
    destroy(world, self);
  }
}

/** Damages an enemy as a shot would, whatever its guard. */
export const harm = (self: Enemy, world: World, amount: number): void => damage(world, self, amount);

export const isImmune = (world: World, self: Enemy): boolean =>
  kindIn(world, self.kind).armoured || hullOf(self, world).transforming > 0;

function destroy(world: World, self: Enemy): void {
  const kind = kindIn(world, self.kind);
  const { id, x, y } = self;
  self.hp = 0;
  stopMind(bodyOf(kind, self).mind, self, world);
  world.events.push({ type: "kill", id, kind: kind.name, x, y, points: payForKill(world, self) });
  if (self.cargo) dropPickup(world, self.cargo, self);
  if (self.tallied) {
    world.tally.kills++;
    noteKill(world, self);
  }
  leaveSquad(world, self, "killed");
  leaveWreck(world, self);
  countTowardsGoals(world, self);

  const boss = kind.role === "part" && world.enemies.find((other) => other.id === self.parent);
  if (boss)
    damage(world, boss, (boss.maxHp / lengthOf(boss.plan, kindIn(world, boss.kind))) * PART_SHARE, self);
  if (isBoss(kind)) cancelBullets(world);
  if (kind.role === "boss" || id === world.bossId) {
    world.progress.bossDown = true;
    for (const other of world.enemies) if (other.hp > 0) destroy(world, other);
  }
  for (const part of partsOf(world, self)) destroy(world, part);
}

/** Sends an enemy away beaten. It pays, drops its cargo and counts as if it had been shot down. */
export function driveOff(self: Enemy, world: World): void {
  awardBonus(world, "drivenOff", kindIn(world, self.kind).points, self);
  cancelBullets(world);
  if (self.cargo) dropPickup(world, self.cargo, self);
  if (self.tallied) world.tally.kills++;
  Object.assign(self, { cargo: null, tallied: false });
  dismiss(self);
}

export function letEscape(world: World, self: Enemy): void {
  const { id, kind, x, y } = self;
  self.hp = 0;
  world.events.push({ type: "escape", id, kind, x, y, seen: self.entered });
  if (self.tallied) noteEscape(world, self);
  leaveSquad(world, self, "escaped");
  for (const part of partsOf(world, self)) letEscape(world, part);
}

export const partsOf = (world: World, boss: Enemy): Enemy[] =>
  world.enemies.filter(
    (other) => other.parent === boss.id && other.hp > 0 && kindIn(world, other.kind).role === "part",
  );

function leaveSquad(world: World, self: Enemy, how: "killed" | "escaped"): void {
  const { squads } = world.progress;
  const squad = squads.find(({ id }) => id === self.squad);
  if (!squad) return;
  squad[how]++;
  if (squad.killed === squad.size && squad.size >= SMALLEST_FORMATION) {
    awardBonus(world, "formation", squad.size * FORMATION_POINTS_EACH, self);
  }
  if (squad.killed + squad.escaped === squad.size) squads.splice(squads.indexOf(squad), 1);
}
