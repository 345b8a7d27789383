/** Short-lived sprites and rings. Each is a function of its age, so none needs updating. */
import type { Frame } from "../../../sprites/sprite.ts";
import { lerp, type Mover, type Point } from "../../sim/internal.ts";
import { through } from "../frames.ts";
import { glow, tint, WHITE } from "../gl/paint.ts";
import { createPool, type Pool, type Timed } from "./pool.ts";

export interface Particle extends Timed, Mover {
  /** Played once over its life. */
  frames: Frame[];
  /** The share of its speed that it has lost by the end. */
  drag: number;
  /** A steady movement down the screen, in px a tick. */
  drift: number;
  /** In radians a tick. */
  spin: number;
  /** Its size at the end, as a share of its first: debris shrinks as it falls to the ground. */
  shrink: number;
  colour: number;
  opacity: number;
  /** The last share of its life, over which it fades. */
  fade: number;
}

export interface Ring extends Timed, Point {
  radius: number;
  colour: number;
}

const NOWHERE = { born: 0, life: 0, x: 0, y: 0, colour: WHITE };
const AT_REST = { vx: 0, vy: 0, drag: 0, drift: 0, spin: 0, shrink: 1 };

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;

/** On a calm screen, each is drawn at `calmOpacity` of its own. */
export const createParticles = (size: number, calmOpacity = 1): Pool<Particle> =>
  createPool<Particle>(
    size,
    { ...NOWHERE, ...AT_REST, frames: [], opacity: 1, fade: 0 },
    (context, item, age) => {
      const { batch, display } = context;
      const share = age / item.life;
      const travel = age * (1 - (item.drag * share) / 2);
      const x = Math.round(item.x + item.vx * travel);
      const y = Math.round(item.y + item.vy * travel + item.drift * age);
      const opacity = item.opacity * Math.min(1, (1 - share) / item.fade);
      const paint = tint(item.colour, display.calm ? opacity * calmOpacity : opacity);
      const frame = through(item, share);
      if (item.spin === 0 && item.shrink === 1) batch.sprite(frame, x, y, paint);
      else batch.turned(frame, x, y, item.spin * age, lerp(1, item.shrink, share), paint);
    },
  );

export const createRings = (size: number): Pool<Ring> =>
  createPool<Ring>(size, { ...NOWHERE, radius: 0 }, ({ batch }, { x, y, radius, colour, life }, age) => {
    const left = 1 - age / life;
    const outer = 3 + radius * easeOut(age / life);
    // A ring moves by about its own thickness in a frame, so a thicker one would count as a flash (WCAG 2.3.1).
    const thickness = Math.min(outer, 1 + left * Math.sqrt(radius) * 0.3);
    batch.arc(x, y, Math.max(0, outer - 3 * thickness), outer, glow(colour, left * 0.2));
    batch.arc(x, y, outer - thickness, outer, glow(colour, left * 0.6));
    batch.arc(x, y, outer, outer + 1.5, glow(WHITE, left));
  });
