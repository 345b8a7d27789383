import { onField, WIDTH } from "../sim/field.ts";
import { diceFor, roll } from "../sim/math/random.ts";
import { compile } from "../sim/patterns/compile.ts";
import { LIMITS } from "../sim/patterns/limits.ts";
import type { BulletShape, Pattern } from "../sim/patterns/pattern.ts";
import { advance, runBullet, runEmitter, startEmitter } from "../sim/patterns/run.ts";
import type { FiredBullet, Host } from "../sim/patterns/script.ts";
import type { Mover, Point } from "../sim/world.ts";

export interface TraceOptions {
  /** Where the gun and the player are. Neither is hit, and the player stays still. */
  from?: Point;
  player?: Point;
  /** The enemy's skill, from 0 to 1. */
  rank?: number;
  /** The value of every `$rand`. Without it they vary, the same way each time. */
  rand?: number;
  ticks?: number;
  /** Values for the names that the pattern reads but does not set. */
  params?: Record<string, number>;
}

export interface TracedBullet extends Mover {
  /** Counts from 0, in the order fired. */
  id: number;
  shape: BulletShape;
}

/** What is further than this outside the field, in px, is removed. */
const MARGIN = 40;
const MOST_BULLETS = 2000;

/** Fires a pattern once in an empty sky, and gives the bullets alive after each tick. */
export function tracePattern(pattern: Pattern, options: TraceOptions = {}): TracedBullet[][] {
  const { from = { x: WIDTH / 2, y: 80 }, player = { x: WIDTH / 2, y: 330 } } = options;
  const { rank = 0.5, rand, ticks = 240, params = {} } = options;
  const program = compile(pattern);
  const programOf = () => program;
  const dice = diceFor(1);
  const gun = startEmitter(program, from, rank, params);
  let firing = true;
  let bullets: (FiredBullet & TracedBullet)[] = [];
  let nextId = 0;

  return Array.from({ length: ticks }, () => {
    const fired: typeof bullets = [];
    const host: Host = {
      player,
      rand: () => rand ?? roll(dice),
      fire(bullet) {
        if (bullets.length + fired.length < MOST_BULLETS) fired.push({ id: nextId++, ...bullet });
      },
      steps: LIMITS.tickSteps,
    };
    if (firing) firing = runEmitter(gun, program, host) && onField(gun, MARGIN);
    const left = bullets.filter((bullet) => {
      const lives = runBullet(bullet, programOf, host);
      advance(bullet);
      return lives && onField(bullet, MARGIN);
    });
    bullets = [...left, ...fired];
    return bullets.map(({ id, x, y, vx, vy, shape }) => ({ id, x, y, vx, vy, shape }));
  });
}
