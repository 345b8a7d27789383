/** `softkey-squadron/ai`: everything that enemies and stages are written with. docs/ai.md is its reference. */

import "./vocabulary/names.ts";

export { type Blackboard, blackboard } from "../blackboards/blackboard.ts";
export { type AttackDescription, attack, boss } from "../enemies/boss.ts";
export { driveOff, harm } from "../enemies/damage.ts";
export { type EnemyKind, enemy, type Mount } from "../enemies/kind.ts";
export { HEIGHT, laneX, onField, perTick, ticks, WIDTH } from "../field.ts";
export { kindIn } from "../game-content.ts";
export { bearing, distance } from "../math/geometry.ts";
export { between, gaussian, happens } from "../math/random.ts";
export { clamp, lerp } from "../math/scalar.ts";
export { atan2, cos, DOWN, radians, sin, turnTowards, UP } from "../math/trig.ts";
export { type Message, msg, msgTable, type Phrase, plural } from "../message.ts";
export type { Paint, Tell, Weapon } from "../names.ts";
export * as patterns from "../patterns/builders.ts";
export { readBulletML } from "../patterns/bulletml.ts";
export type { Pattern, Step } from "../patterns/pattern.ts";
export type { Module } from "../player/modules/index.ts";
export { dropPickup, PICKUP_FALL } from "../player/pickups.ts";
export type { Plane } from "../player/planes/index.ts";
export { favouriteLane, playStyleOf } from "../player/play-style.ts";
export { awardBonus, type Feat } from "../player/score.ts";
export { spillStars } from "../player/stars.ts";
export { ahead, type Place, setPiece } from "../set-pieces/place.ts";
export { either, eitherOrder, fork } from "../set-pieces/routes.ts";
export { type Stage, type StageMedal, stage } from "../stage.ts";
export { above, at, below, column, line, pincer, single, vee, wave } from "../waves/builders.ts";
export type { Squadron, Wave } from "../waves/wave.ts";
export type { Enemy, Point, Shot, World } from "../world.ts";
export { type Behaviour, behaviour, type Condition, condition, inPhases, type Status } from "./behaviour.ts";
export { awardFeat } from "./feats.ts";
export { mayFire } from "./guns/ceasefire.ts";
export { gun } from "./guns/gun.ts";
export { type Exit, on, type State, type StateMachineDefinition } from "./mind.ts";
export type { Tactic } from "./minds/tactics.ts";
export { meetingPoint } from "./movement/intercept.ts";
export { giveOrder, orderFor } from "./orders.ts";
export {
  count,
  degrees,
  degreesPerSecond,
  type Parameter,
  perSecond,
  px,
  pxPerSecond,
  type Scaled,
  seconds,
  share,
} from "./parameter.ts";
export { type Prediction, type Predictor, predictor } from "./predictor.ts";
export { say } from "./radio.ts";
export { sensesOf } from "./senses.ts";
export { spawn } from "./spawn.ts";
export { countChildren, dismiss, flyAlong, flyTo, inReach, parentOf } from "./steering.ts";
export { showTell } from "./tell.ts";
export { isMedic, mostWounded } from "./traits/heal.ts";
export { onParts, type Part, withoutPart, withPart } from "./traits/parts.ts";
export { truce } from "./truce.ts";
export * as guns from "./vocabulary/guns.ts";
export * as minds from "./vocabulary/minds.ts";
export * as moves from "./vocabulary/moves.ts";
export * as traits from "./vocabulary/traits.ts";
export * as tree from "./vocabulary/tree.ts";
export * as when from "./vocabulary/when.ts";
