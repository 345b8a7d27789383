/** Runs patterns one tick at a time. Where BulletML's reference is silent, this does what libbulletml does. */
import { length } from "../math/geometry.ts";
import type { Mover, Point } from "../world.ts";
import { ENDED, type Instruction, type Program } from "./compile.ts";
import { type Context, directionOf, fire, paramsFrom, speedOf } from "./fire.ts";
import type { Params } from "./formula.ts";
import { LIMITS } from "./limits.ts";
import { applyChanges, isChanging, shortestTurn, steadyMotion } from "./motion.ts";
import {
  CRAWL,
  type Emitter,
  type FiredBullet,
  type Host,
  type Source,
  type Thread,
  threadAt,
} from "./script.ts";

type Change = Extract<Instruction, { term: unknown }>;

/** How far a change has to go, in all. */
function extentOf(change: Change, term: number, context: Context): number {
  const { thread, source } = context;
  if (change.type === "sequence") return change.amount(context) * term;
  // A later `sequence` counts from where a change is heading, as it would from a shot.
  if (change.op === "turn") {
    thread.lastDirection = directionOf(change, context);
    return shortestTurn(source.motion.direction, thread.lastDirection);
  }
  if (change.op === "speed") {
    thread.lastSpeed = speedOf(change, context);
    return thread.lastSpeed - source.motion.speed;
  }
  return change.amount(context) - (change.type === "absolute" ? source.motion[change.op] : 0);
}

function begin(change: Change, context: Context): void {
  const { motion } = context.source;
  const term = Math.trunc(change.term(context));
  // A script that is running late, after a pause, makes up the time.
  const ticks = Math.max(1, term + context.thread.wait);
  const rate = extentOf(change, term, context) / ticks;
  if (change.op === "turn") [motion.turnBy, motion.turnFor] = [rate, ticks];
  else if (change.op === "speed") [motion.speedBy, motion.speedFor] = [rate, ticks];
  else if (change.op === "driftX") [motion.driftXBy, motion.driftXFor] = [rate, ticks];
  else [motion.driftYBy, motion.driftYFor] = [rate, ticks];
}

/** Carries out one instruction that cannot end the script's turn. */
function execute(instruction: Instruction, context: Context): void {
  const { thread } = context;
  const { stack } = thread;
  switch (instruction.op) {
    case "fire":
      fire(instruction, context);
      break;
    case "wait":
      thread.wait += Math.max(0, Math.trunc(instruction.ticks(context)));
      break;
    case "repeat": {
      const times = Math.trunc(instruction.times(context));
      if (times > 0) stack.push(times);
      else thread.next = instruction.after;
      break;
    }
    case "again": {
      const left = (stack.pop() as number) - 1;
      if (left === 0) break;
      stack.push(left);
      thread.next = instruction.start;
      break;
    }
    case "call":
    case "jump":
      if (instruction.op === "call") stack.push({ next: thread.next, params: context.params });
      context.params = paramsFrom(instruction.params, context);
      thread.next = instruction.routine.start;
      break;
    case "return": {
      const caller = stack.pop() as Exclude<Thread["stack"][number], number> | undefined;
      thread.next = caller?.next ?? ENDED;
      context.params = caller?.params ?? {};
      break;
    }
    case "set":
      context.params = { ...context.params, [instruction.name]: instruction.amount(context) };
      context.steps -= Math.floor(Object.keys(context.params).length / LIMITS.termsInStep);
      break;
    case "turn":
    case "speed":
    case "driftX":
    case "driftY":
      begin(instruction, context);
  }
}

/** Runs a script until it waits or ends. False if it has vanished, or has broken a limit and must go too. */
function resume({ code }: Program, thread: Thread, source: Source, self: Point, host: Host): boolean {
  const allowed = Math.min(LIMITS.scriptSteps, host.steps);
  const { player, rand } = host;
  const { params } = thread;
  const context: Context = {
    params,
    rank: source.rank,
    self,
    player,
    rand,
    source,
    thread,
    host,
    steps: allowed,
  };
  let lives = true;
  while (thread.wait <= 0 && thread.next !== ENDED) {
    if (--context.steps < 0 || thread.stack.length > LIMITS.nesting) {
      thread.next = ENDED;
      lives = false;
      break;
    }
    const instruction = code[thread.next++] as Instruction;
    if (instruction.op === "pause") break;
    // What follows a `vanish` in the same tick still happens.
    if (instruction.op === "vanish") lives = false;
    else execute(instruction, context);
  }
  thread.params = context.params;
  host.steps -= allowed - context.steps;
  return lives;
}

const isDue = (thread: Thread): boolean => thread.next !== ENDED && --thread.wait <= 0;

/** One tick of a bullet's script, which sets its velocity but does not move it. False if the bullet is gone. */
export function runBullet<B extends FiredBullet>(
  bullet: B,
  programOf: (bullet: B) => Program,
  host: Host,
): boolean {
  const { script } = bullet;
  if (!script) return true;
  const { thread, motion } = script;
  if (++script.age > LIMITS.lifetime) return false;
  applyChanges(bullet, motion);
  if (isDue(thread) && !resume(programOf(bullet), thread, script, bullet, host)) return false;
  if (thread.next === ENDED && !isChanging(motion) && length(bullet.vx, bullet.vy) >= CRAWL)
    bullet.script = null;
  return true;
}

/** A gun that faces down the screen, about to fire a program. */
export const startEmitter = (
  { id, top }: Program,
  { x, y }: Point,
  rank: number,
  params: Params,
): Emitter => ({
  x,
  y,
  vx: 0,
  vy: 0,
  program: id,
  rank,
  age: 0,
  motion: steadyMotion(180, 0),
  threads: top.map(({ start }) => threadAt(start, params)),
});

/** One tick of a gun's scripts, after which it moves. False once it has no more to fire. */
export function runEmitter(emitter: Emitter, program: Program, host: Host): boolean {
  applyChanges(emitter, emitter.motion);
  let lives = true;
  for (const thread of emitter.threads) {
    // A script that only waits is not free: there may be thousands, each with calls under way.
    host.steps -= 1 + thread.stack.length;
    if (host.steps < 0) return false;
    if (isDue(thread) && !resume(program, thread, emitter, emitter, host)) lives = false;
  }
  advance(emitter);
  return lives && emitter.threads.some(({ next }) => next !== ENDED);
}

export function advance(body: Mover): void {
  body.x += body.vx;
  body.y += body.vy;
}
