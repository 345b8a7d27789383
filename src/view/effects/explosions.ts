/** The parts that explosions are made of. Each takes the tick at which it is to happen. */
import type { Frame } from "../../../sprites/sprite.ts";
import { type Point, TURN } from "../../sim/internal.ts";
import { spriteOf, spritesOf } from "../atlas.ts";
import { pieces } from "../frames.ts";
import { ORANGE } from "../gl/paint.ts";
import { type Effects, scatter } from "./effects.ts";

const SIZES = {
  small: { life: 22, chips: 4, puffs: 1, reach: 8 },
  medium: { life: 28, chips: 7, puffs: 3, reach: 13 },
  large: { life: 36, chips: 12, puffs: 5, reach: 22 },
};
export type Size = keyof typeof SIZES;

const FIREBALLS = spritesOf("explosion", ["small", "medium", "large"]);
const CHIPS = spriteOf("debris").frames.map((frame) => [frame]);
const SMOKE = spriteOf("smoke").frames;
const SPARK = spriteOf("spark").frames;
/** The colour that multiplies burnt metal. */
export const CHARRED = 0xd0ac98;

export const near = ({ x, y }: Point, across: number, down = across): Point => ({
  x: x + scatter(across),
  y: y + scatter(down),
});

export function fireball(effects: Effects, { x, y }: Point, size: Size, born: number): void {
  effects.blasts.add({ born, life: SIZES[size].life, x, y, frames: FIREBALLS[size].frames, drift: 0.25 });
}

export function puff(effects: Effects, { x, y }: Point, born: number, pool = effects.trails): void {
  const life = 40 + scatter(10);
  pool.add({ born, life, x, y, frames: SMOKE, vx: scatter(0.25), drift: 0.9, opacity: 0.8, fade: 0.6 });
}

export function spark(effects: Effects, { x, y }: Point, born: number, speed = 0): void {
  const life = 9 + speed * 4;
  effects.blasts.add({ born, life, x, y, frames: SPARK, vx: scatter(speed), vy: scatter(speed), drag: 1 });
}

/** A fireball that throws out chips and sparks, and leaves smoke. */
export function explode(effects: Effects, at: Point, size: Size, born: number): void {
  const { life, chips, puffs, reach } = SIZES[size];
  for (let index = 0; index < puffs; index++) puff(effects, near(at, reach), born + life / 2 + index * 2);
  for (let index = 0; index < chips; index++) {
    const angle = ((index + Math.random()) / chips) * TURN;
    const speed = 1.2 + Math.random() * reach * 0.14;
    effects.blasts.add({
      born,
      life: life + 14 + scatter(8),
      x: at.x,
      y: at.y,
      frames: CHIPS[Math.floor(Math.random() * CHIPS.length)] as Frame[],
      vx: Math.cos(angle) * speed,
      vy: Math.sin(angle) * speed,
      drag: 1,
      drift: 0.4,
      fade: 0.3,
    });
    if (index % 2 === 0) spark(effects, at, born, reach * 0.3);
  }
  if (size === "large")
    effects.rings.add({ born, life: 16, x: at.x, y: at.y, radius: reach * 2.2, colour: ORANGE });
  fireball(effects, at, size, born);
}

/** Breaks a craft's own picture into pieces of about `size` px, which tumble away to the ground. */
export function shatter(effects: Effects, frame: Frame, at: Point, size: number, born: number): void {
  for (const { frame: piece, x, y } of pieces(frame, size)) {
    const push = (0.7 + Math.random() * 0.6) / Math.sqrt(Math.hypot(x, y) * size * 1.5 + 1);
    effects.wrecks.add({
      born,
      life: 16 + size * 3 + scatter(10),
      x: at.x + x,
      y: at.y + y,
      frames: [piece],
      vx: x * push,
      vy: y * push,
      drag: 0.8,
      drift: effects.scrollStep,
      spin: scatter(2 / size),
      shrink: 0.35,
      colour: CHARRED,
      fade: 0.2,
    });
  }
}
