import * as v from "valibot";
import type { Pattern } from "../sim/ai/index.ts";
import {
  type Bullet,
  check,
  checkFields,
  createRng,
  fields,
  type Mover,
  NUMBER,
  numberFrom,
  onField,
  type Point,
  random,
  recordOf,
  WIDTH,
  wholeFrom,
} from "../sim/internal.ts";
import {
  advance,
  BUILT_IN_VARIABLES,
  compile,
  type FiredBullet,
  type Host,
  LIMITS,
  runBullet,
  runEmitter,
  startEmitter,
} from "../sim/tooling.ts";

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
  shape: Bullet["shape"];
}

/** What is further than this outside the field, in px, is removed. */
const MARGIN = 40;
const MOST_BULLETS = 2000;

export const TRACE_SCENE = { from: { x: WIDTH / 2, y: 80 }, player: { x: WIDTH / 2, y: 330 } };

const POINT = v.optional(v.object({ x: NUMBER, y: NUMBER }, "expected a point like { x: 120, y: 330 }"));

const OptionsSchema = fields({
  from: POINT,
  player: POINT,
  rank: v.optional(numberFrom(0, 1)),
  rand: v.optional(numberFrom(0, 1)),
  ticks: v.optional(wholeFrom(0, 100_000)),
  params: v.optional(recordOf("values like { petals: 5 }", NUMBER)),
});

/** What `params` can supply. It includes `$1`, and a name that the pattern may read before it sets it. */
function namesReadBy(pattern: Pattern): string[] {
  const names = new Set(JSON.stringify(pattern).match(/(?<=\$)\w+/g));
  return [...names].filter((name) => !BUILT_IN_VARIABLES.has(name));
}

/** Fires a pattern once in an empty sky, and gives the bullets alive after each tick. */
export function tracePattern(pattern: Pattern, options: TraceOptions = {}): TracedBullet[][] {
  check("options", OptionsSchema, options);
  const { from = TRACE_SCENE.from, player = TRACE_SCENE.player } = options;
  const { rank = 0.5, rand, ticks = 240, params = {} } = options;
  const program = compile(pattern);
  checkFields("options.params", params, [], namesReadBy(pattern));
  const programOf = () => program;
  const rng = createRng(1);
  const gun = startEmitter(program, from, rank, params);
  let firing = true;
  let bullets: (FiredBullet & TracedBullet)[] = [];
  let nextId = 0;

  return Array.from({ length: ticks }, () => {
    const fired: typeof bullets = [];
    const host: Host = {
      player,
      rand: () => rand ?? random(rng),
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
