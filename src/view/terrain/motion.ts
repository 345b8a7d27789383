/**
 * The ground is painted once and moves by colour cycling. A pixel's alpha holds its kind of motion in the
 * top three bits and its phase in the rest, so a phase that grows along a line makes light run along it.
 */
export const STILL = 255;

const PHASES = 32;

const cycling =
  (kind: number) =>
  (phase: number): number =>
    kind * PHASES + (Math.floor(phase * PHASES) & (PHASES - 1));

/** Lighter for a quarter of the cycle. Phases are in cycles. */
export const ripple = cycling(1);
/** Lit for an instant by a passing car. */
export const traffic = cycling(2);
/** Dimmed for most of the cycle. */
export const blink = cycling(3);

export const MOTION_SHADER = `
vec4 cycled(vec4 pixel, float cycle) {
  float code = floor(pixel.a * 255. + .5) / ${PHASES}.;
  float age = fract(cycle - code);
  if (code < 2.) pixel.rgb *= 1. + .24 * step(age, .25);
  else if (code < 3.) pixel.rgb += vec3(.55, .5, .35) * step(age, .05);
  else if (code < 4.) pixel.rgb *= 1. - .55 * step(.35, age);
  return vec4(pixel.rgb, step(1., code));
}`;
