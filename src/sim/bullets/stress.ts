/** The bullets that `debug.bullets` keeps on screen, for benchmarks. */
import { HEIGHT, WIDTH } from "../field.ts";
import { between } from "../math/random.ts";
import { curve, pattern, repeat, wait } from "../patterns/builders.ts";
import { compile, type Routine } from "../patterns/compile.ts";
import { setVelocity, steadyMotion } from "../patterns/motion.ts";
import { threadAt } from "../patterns/script.ts";
import type { Bullet, World } from "../world.ts";

/** It turns on every tick, and takes its script's next step twice a second. */
export const WEAVE = compile(
  pattern([repeat(Number.POSITIVE_INFINITY, [curve(60, 0.5), wait(0.5), curve(-60, 0.5), wait(0.5)])]),
);

export function stressBullet(world: World): Bullet {
  const motion = steadyMotion(between(world, 150, 210), between(world, 0.5, 1.5));
  const { start } = WEAVE.top[0] as Routine;
  const bullet: Bullet = {
    x: between(world, 0, WIDTH),
    y: between(world, 0, HEIGHT),
    vx: 0,
    vy: 0,
    shape: "small",
    by: world.progress.boss,
    owner: 0,
    grazed: false,
    script: world.debug.scripted
      ? { program: WEAVE.id, rank: 0, age: 0, motion, thread: threadAt(start, {}) }
      : null,
  };
  setVelocity(bullet, motion);
  return bullet;
}
