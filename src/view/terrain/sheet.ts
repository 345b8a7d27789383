/**
 * The ground and both kinds of cloud share one texture, so that a shader can lay them over each other in one quad.
 * Each quad that Kaboom draws costs as much as several hundred sprites in the batch.
 */
import { WIDTH } from "../../sim/field.ts";
import { BANK_ROWS, CLOUD_WIDTH, SCATTERED_ROWS } from "./clouds.ts";
import { RING_ROWS } from "./ground.ts";
import { MOTION_SHADER } from "./motion.ts";

/** A picture that repeats from top to bottom, and where it lies on the sheet. */
export interface Strip {
  left: number;
  top: number;
  rows: number;
}

export const SHEET = { width: 2 * CLOUD_WIDTH, height: SCATTERED_ROWS };
export const SCATTERED: Strip = { left: 0, top: 0, rows: SCATTERED_ROWS };
export const RING: Strip = { left: CLOUD_WIDTH, top: 0, rows: RING_ROWS };
export const BANK: Strip = { left: CLOUD_WIDTH, top: RING_ROWS, rows: BANK_ROWS };

const CLOUD_OPACITY = 0.44;
const SHADOW_OPACITY = 0.2;
/** A shadow falls to the right of its cloud by the picture's spare width. */
const SPARE = CLOUD_WIDTH - WIDTH;

/** `u_clouds` holds how far the scattered clouds and the bank have moved down the screen, in whole px. */
const COMMON = `
uniform highp vec2 u_clouds;
vec4 strip(highp vec2 corner, highp float rows, highp float travel) {
  highp vec2 pixel = gl_FragCoord.xy;
  pixel.y = mod(-pixel.y - travel, rows);
  return texture2D(u_tex, (corner + pixel) / vec2(${SHEET.width}, ${SHEET.height}));
}`;

const sample = ({ left, top, rows }: Strip, travel: string, indent = 0): string =>
  `strip(vec2(${left + indent}, ${top}), ${rows}., ${travel})`;

const BANK_COLOUR = `(${sample(BANK, "u_clouds.y", SPARE / 2)} * vec4(136, 160, 184, 255) / 255.)`;

/** The ground, a sea of cloud where there is none, and the clouds' shadows. `u_ground` holds its travel and cycle. */
export const GROUND_SHADER = `${COMMON}${MOTION_SHADER}
uniform highp vec2 u_ground;
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec4 ground = cycled(${sample(RING, "u_ground.x")}, u_ground.y);
  float shadow = ${sample(SCATTERED, "u_clouds.x")}.a * ${SHADOW_OPACITY};
  return vec4(mix(${BANK_COLOUR}.rgb, ground.rgb, ground.a) * (1. - shadow), 1);
}`;

/** The quad's colour lights the clouds. Its opacity is how much of the bank is there: that thins, and does not fade. */
export const CLOUD_SHADER = `${COMMON}
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec4 bank = ${BANK_COLOUR};
  vec4 cloud = ${sample(SCATTERED, "u_clouds.x", SPARE)} * vec4(color.rgb, ${CLOUD_OPACITY});
  return color.a > 0. && bank.a >= 1. - color.a ? vec4(bank.rgb, 1) : cloud;
}`;
