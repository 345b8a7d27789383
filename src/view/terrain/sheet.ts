/** The ground and both kinds of cloud share one texture, so that one shader can lay them over each other. */
import { HEIGHT, WIDTH } from "../../sim/internal.ts";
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

const CLOUD_OPACITY = 0.3;
const SHADOW_OPACITY = 0.2;
/** A shadow falls to the right of its cloud by the picture's spare width. */
const SPARE = CLOUD_WIDTH - WIDTH;

const COMMON = `
vec4 strip(vec2 corner, float rows, float travel) {
  vec2 pixel = fieldPixel();
  pixel.y = mod(pixel.y - ${HEIGHT}. - travel, rows);
  return texture2D(sheet, (corner + pixel) / vec2(${SHEET.width}, ${SHEET.height}));
}`;

const sample = ({ left, top, rows }: Strip, travel: string, indent = 0): string =>
  `strip(vec2(${left + indent}, ${top}), ${rows}., ${travel})`;

const BANK_COLOUR = `(${sample(BANK, "bankTravel", SPARE / 2)} * vec4(136, 160, 184, 255) / 255.)`;

/** The ground, a sea of cloud where there is none, and the clouds' shadows. A travel is how far a strip has scrolled, in px. */
export const GROUND_SHADER = {
  inputs: ["cloudTravel", "bankTravel", "groundTravel", "cycleShare", "brightness"] as const,
  source: `${COMMON}${MOTION_SHADER}
void main() {
  vec4 ground = cycled(${sample(RING, "groundTravel")}, cycleShare);
  float shadow = ${sample(SCATTERED, "cloudTravel")}.a * ${SHADOW_OPACITY};
  gl_FragColor = vec4(mix(${BANK_COLOUR}.rgb, ground.rgb, ground.a) * (1. - shadow) * brightness, 1);
}`,
};

/** The clouds, lit by a colour, and the cloud bank. As `cover` falls from 1, holes open in the bank. */
export const CLOUD_SHADER = {
  inputs: ["cloudTravel", "bankTravel", "cover", "red", "green", "blue", "brightness"] as const,
  source: `${COMMON}
void main() {
  vec3 light = vec3(red, green, blue) / 255.;
  vec4 bank = ${BANK_COLOUR};
  vec4 cloud = ${sample(SCATTERED, "cloudTravel", SPARE)} * vec4(light, ${CLOUD_OPACITY});
  gl_FragColor = cover > 0. && bank.a >= 1. - cover ? vec4(bank.rgb, 1) : vec4(cloud.rgb * cloud.a, cloud.a);
  gl_FragColor.rgb *= brightness;
}`,
};
