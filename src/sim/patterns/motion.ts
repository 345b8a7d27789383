/** How a scripted bullet or a gun moves: a course and a drift, each of which may be changing at a steady rate. */
import { cos, radians, sin } from "../math/trig.ts";
import type { Mover } from "../world.ts";

/** Each `…By` is added once a tick, for `…For` more ticks. */
export interface Motion {
  /** Degrees clockwise from straight up. */
  direction: number;
  turnBy: number;
  turnFor: number;
  speed: number;
  speedBy: number;
  speedFor: number;
  /** BulletML's `accel`: a velocity of its own, added to the course. */
  driftX: number;
  driftXBy: number;
  driftXFor: number;
  driftY: number;
  driftYBy: number;
  driftYFor: number;
}

export const steadyMotion = (direction: number, speed: number): Motion => ({
  direction,
  turnBy: 0,
  turnFor: 0,
  speed,
  speedBy: 0,
  speedFor: 0,
  driftX: 0,
  driftXBy: 0,
  driftXFor: 0,
  driftY: 0,
  driftYBy: 0,
  driftYFor: 0,
});

export const isChanging = ({ turnFor, speedFor, driftXFor, driftYFor }: Motion): boolean =>
  turnFor + speedFor + driftXFor + driftYFor > 0;

export function setVelocity(body: Mover, { direction, speed, driftX, driftY }: Motion): void {
  const angle = radians(direction);
  body.vx = sin(angle) * speed + driftX;
  body.vy = driftY - cos(angle) * speed;
}

/** One tick of the changes under way. */
export function applyChanges(body: Mover, motion: Motion): void {
  if (!isChanging(motion)) return;
  if (motion.turnFor > 0) {
    motion.turnFor--;
    motion.direction += motion.turnBy;
  }
  if (motion.speedFor > 0) {
    motion.speedFor--;
    motion.speed += motion.speedBy;
  }
  if (motion.driftXFor > 0) {
    motion.driftXFor--;
    motion.driftX += motion.driftXBy;
  }
  if (motion.driftYFor > 0) {
    motion.driftYFor--;
    motion.driftY += motion.driftYBy;
  }
  setVelocity(body, motion);
}

/** The same direction, from 0 to 360. */
export const normalised = (degrees: number): number => degrees - 360 * Math.floor(degrees / 360);

/** The short way from one direction to another. A half turn goes through straight up, as in libbulletml. */
export function shortestTurn(from: number, to: number): number {
  const turn = normalised(to) - normalised(from);
  return Math.abs(turn) < 180 ? turn : turn - 360 * Math.sign(turn);
}
