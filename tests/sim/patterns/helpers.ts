import { readBulletML } from "../../../src/sim/patterns/bulletml.ts";
import { tracePattern } from "../../../src/testing/trace-pattern.ts";

export * as patterns from "../../../src/sim/patterns/builders.ts";
export { readBulletML, tracePattern };

/** In degrees clockwise from straight up. */
export const directionOf = ({ vx, vy }) => Math.round((Math.atan2(vx, -vy) * 180) / Math.PI + 360) % 360;

/** In px a second. */
export const speedOf = ({ vx, vy }) => Math.round(Math.hypot(vx, vy) * 60);

/** The bullets alive after some ticks. The gun is at (120, 80), with the player straight below it. */
export const after = (ticks, pattern, options = {}) => tracePattern(pattern, { ticks, ...options }).at(-1);

/** A BulletML file with this as its top action. */
export const file = (top, rest = "", attributes = "") =>
  `<bulletml ${attributes}>\n<action label="top">\n${top}\n</action>\n${rest}\n</bulletml>`;
