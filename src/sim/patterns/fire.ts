/** The `fire` instruction, and the directions and speeds that it shares with the changes. */
import { bearing } from "../math/geometry.ts";
import { cos, radians, sin } from "../math/trig.ts";
import { ENDED, type FireInstruction, type Measure } from "./compile.ts";
import type { Formula, Params, Scope } from "./formula.ts";
import { normalised, setVelocity, steadyMotion } from "./motion.ts";
import type { Direction, Speed } from "./pattern.ts";
import { CRAWL, type FiredBullet, type Host, type Source, type Thread, threadAt } from "./script.ts";

/** A script in the middle of its turn. */
export interface Context extends Scope {
  source: Source;
  thread: Thread;
  host: Host;
  /** How many more steps it may take. */
  steps: number;
}

/** In px a tick. */
const DEFAULT_SPEED = 1;

const aimOf = ({ self, player }: Context): number => (bearing(self, player) * 180) / Math.PI + 90;

export function directionOf({ type, amount }: Measure<Direction["type"]>, context: Context): number {
  const degrees = amount(context);
  if (type === "absolute") return degrees;
  if (type === "relative") return degrees + context.source.motion.direction;
  if (type === "aim") return degrees + aimOf(context);
  const last = context.thread.lastDirection;
  return last === null ? aimOf(context) : normalised(last + degrees);
}

export function speedOf({ type, amount }: Measure<Speed["type"]>, context: Context): number {
  const speed = amount(context);
  if (type === "absolute") return speed;
  if (type === "relative") return speed + context.source.motion.speed;
  const last = context.thread.lastSpeed;
  return last === null ? DEFAULT_SPEED : last + speed;
}

export function paramsFrom(formulas: Formula[], context: Context): Params {
  const params: Record<string, number> = {};
  for (const [index, formula] of formulas.entries()) params[index + 1] = formula(context);
  context.steps -= formulas.length;
  return params;
}

export function fire(instruction: FireInstruction, context: Context): void {
  const { thread, source, self, host, params } = context;
  const { bullet, figure, offset } = instruction;
  const x = self.x + (offset?.x(context) ?? 0);
  const y = self.y + (offset?.y(context) ?? 0);
  const count = figure ? Math.trunc(figure.count(context)) : 1;
  const spacing = figure?.spacing(context) ?? 0;

  // It aims from where the bullet starts. The bullet's own course is read second, with its own parameters.
  if (offset) context.self = { x, y };
  if (instruction.speed) thread.lastSpeed = speedOf(instruction.speed, context);
  if (instruction.direction) thread.lastDirection = directionOf(instruction.direction, context);
  if (instruction.params) context.params = paramsFrom(instruction.params, context);
  if (bullet.speed) thread.lastSpeed = speedOf(bullet.speed, context);
  if (bullet.direction) thread.lastDirection = directionOf(bullet.direction, context);
  if (!instruction.speed && !bullet.speed) thread.lastSpeed = DEFAULT_SPEED;
  if (!instruction.direction && !bullet.direction) thread.lastDirection = aimOf(context);

  for (let index = 0; index < count && context.steps-- > 0; index++) {
    const motion = steadyMotion(thread.lastDirection as number, thread.lastSpeed as number);
    const fired: FiredBullet = { x, y, vx: 0, vy: 0, shape: "small", script: null };
    const fromMiddle = (index - (count - 1) / 2) * spacing;
    if (figure?.type === "ring") motion.direction += (360 * index) / count;
    if (figure?.type === "fan") motion.direction += fromMiddle;
    if (figure?.type === "stack") motion.speed += index * spacing;
    if (figure?.type === "row") {
      fired.x += cos(radians(motion.direction)) * fromMiddle;
      fired.y += sin(radians(motion.direction)) * fromMiddle;
    }
    setVelocity(fired, motion);
    fired.shape = bullet.shape(motion.speed, context);
    if (bullet.start !== ENDED || Math.abs(motion.speed) < CRAWL) {
      const { program, rank, age } = source;
      fired.script = { program, rank, age, motion, thread: threadAt(bullet.start, context.params) };
    }
    host.fire(fired);
  }
  context.self = self;
  context.params = params;
}
