import { LEAVE } from "../ai/mind.ts";
import { checkEnemy } from "../ai/numbers.ts";
import { changeState, updateMind } from "../ai/state-machine.ts";
import { parentOf } from "../ai/steering.ts";
import { renewGunSteps } from "../bullets/scripted.ts";
import { HEIGHT, onFieldAt, ticks } from "../field.ts";
import { kindIn } from "../game-content.ts";
import { approach, clamp } from "../math/scalar.ts";
import { atan2, radians, turnTowards } from "../math/trig.ts";
import { followWay } from "../set-pieces/ride.ts";
import type { Enemy, World } from "../world.ts";
import { letEscape } from "./damage.ts";
import { updateFight } from "./fight.ts";
import type { EnemyKind } from "./kind.ts";
import { bodyOf, isGrounded } from "./roles.ts";

const NOSE_STEP = radians(10);
const BANK_STEP = 0.12;
/** The sideways speed, in px a tick, at which a craft leans fully. */
const FULL_BANK = 1.4;
/** How far past the screen's edge an enemy may stray and still come back, in px. */
const OFF_SCREEN_MARGIN = 20;
/** An enemy that has not come on screen by this age is removed. */
const LATEST_ENTRY = ticks(12);
/** So is one that has been leaving for this long, whatever holds it back. The slowest ground passes sooner. */
const LONGEST_EXIT = ticks(60);

export function updateEnemies(world: World): void {
  if (world.beams.length > 0) world.beams.length = 0;
  renewGunSteps(world);
  // An enemy launched during this loop is appended, and takes its first step in the same tick.
  for (const self of world.enemies) {
    if (self.hp <= 0) continue;
    const kind = kindIn(world, self.kind);
    self.vx = 0;
    self.vy = 0;
    if (self.frozenTicks) {
      self.frozenTicks--;
      continue;
    }
    checkEnemy(self);
    if (self.tell && --self.tellFor < 0) self.tell = null;
    updateFight(world, self, kind);
    const { mind } = bodyOf(kind, self);
    if (isDueToLeave(self, kind)) changeState(mind, self, world, LEAVE);
    if (self.transforming === 0) updateMind(mind, self, world);
    move(self, kind, world);
    self.age++;
    self.stateAge++;
    self.entered ||= onFieldAt(self.x, self.y);
    if (isGone(self, kind, world)) letEscape(world, self);
  }
}

const isDueToLeave = (self: Enemy, kind: EnemyKind): boolean =>
  self.state !== LEAVE &&
  kind.role !== "part" &&
  ((!self.ride && self.age >= ticks(kind.stay) + self.route.extraStay) || self.dismissed);

function move(self: Enemy, kind: EnemyKind, world: World): void {
  if (self.ride) followWay(self, self.ride, world);
  else if (Math.abs(self.vx) + Math.abs(self.vy) > 0.05) {
    self.heading = turnTowards(self.heading, atan2(self.vy, self.vx), NOSE_STEP);
  }
  self.bank = approach(self.bank, clamp(self.vx / FULL_BANK, -1, 1), BANK_STEP);
  if (isGrounded(kind)) {
    self.vy += world.scrollStep;
    self.carried += world.scrollStep;
  }
  self.x += self.vx;
  self.y += self.vy;
}

/** A part goes with its boss. One that never had a boss lasts as long as any enemy could. */
const isStranded = (self: Enemy, { stay }: EnemyKind, world: World): boolean =>
  self.parent === 0 ? self.age > ticks(stay) + LONGEST_EXIT : !parentOf(self, world);

function isGone(self: Enemy, kind: EnemyKind, world: World): boolean {
  if (kind.role === "part") return isStranded(self, kind, world);
  if (self.state === LEAVE && self.stateAge > LONGEST_EXIT) return true;
  if (!self.entered) return self.ride ? self.y > HEIGHT : self.age > LATEST_ENTRY;
  const { halfWidth, halfHeight } = bodyOf(kind, self);
  return !onFieldAt(self.x, self.y, OFF_SCREEN_MARGIN + Math.max(halfWidth, halfHeight));
}
