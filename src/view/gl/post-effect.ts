/** Kaboom's post effect: the shock wave, the flash, the filters that imitate an old handset's screen, and even pixels. */
import type { KaboomCtx } from "kaboom";
import { clamp, HEIGHT, WIDTH } from "../../sim/internal.ts";
import type { ScreenState } from "../effects/screen.ts";
import type { DisplaySettings } from "../types.ts";

/** A filter draws the gaps between a screen's pixels, so its canvas is this many times the field's size. */
const CELL = 3;

/**
 * Fills the canvas whatever its size, which Kaboom's own last pass does not. `v_place` stands in for `gl_FragCoord`,
 * which is only mediump: on a phone it cannot tell the rows of a filtered canvas apart.
 */
const VERTEX_SHADER = `
varying vec2 v_place;
vec4 vert(vec2 pos, vec2 uv, vec4 color) {
  v_place = step(.5, uv) * vec2(${WIDTH}, ${HEIGHT});
  return vec4(sign(uv - .5), 0, 1);
}`;

/** Each turns `colour` into what is seen at `cell` (0 to 2 on each axis) within the field's pixel `pixel`. */
const FILTER_SHADERS: Record<DisplaySettings["filter"], string> = {
  clean: "",
  // 4,096 colours, a backlight that lifts the blacks, and a red, a green and a blue stripe to each pixel.
  lcd: `
    colour = floor(pow(colour, vec3(.85)) * 15. + .5) / 15. * .95 + vec3(.03, .05, .08);
    colour *= (.9 + .3 * vec3(equal(vec3(cell.x), vec3(0, 1, 2)))) * (cell.y < 1. ? .78 : 1.08);`,
  // Six shades, lightly dithered. Pink and violet, the colours of enemy bullets, get the brightest.
  green: `
    float light = mix(dot(colour, vec3(.3, .6, .1)), max(colour.r, max(colour.g, colour.b)), .55);
    float shade = floor(min(light * 6. - .7, 4.) + .35 + .3 * mod(pixel.x + pixel.y, 2.));
    if (min(colour.r, colour.b) - colour.g > .12 && colour.r + colour.b > 1.1 || light > .98) shade = 5.6;
    colour = mix(vec3(.03, .1, .05), vec3(.8, .93, .42), max(shade, 0.) / 5.) * (min(cell.x, cell.y) < 1. ? .88 : 1.);`,
};

/** A flash fades towards white. Raising the contrast instead would make everything that moves flicker. */
const fragmentShader = (filter: DisplaySettings["filter"]): string => `
varying vec2 v_place;
uniform vec2 u_centre;
uniform float u_radius, u_ripple, u_flash;
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec2 pixel = floor(v_place);
  vec2 cell = floor(fract(v_place) * ${CELL}.);
  vec2 from = pixel + .5;
  vec2 away = from - u_centre;
  from -= away / (length(away) + 1.) * u_ripple * max(0., 1. - abs(length(away) - u_radius) / 18.);
  vec3 colour = texture2D(tex, from / vec2(${WIDTH}, ${HEIGHT})).rgb;
  colour = mix(colour, vec3(1, .93, .72), u_flash * u_flash);
  ${FILTER_SHADERS[filter]}
  return vec4(colour, 1);
}`;

/**
 * How many times the field's size the canvas is, where `scale` of the device's pixels show one of the field's.
 * At 4.5, hard edges would make some pixels 4 wide and some 5. So the field is enlarged by a whole number with hard
 * edges, and the browser smooths the little that is left. Under 2 that would only blur it.
 */
export function canvasScale(filter: DisplaySettings["filter"], scale: number): number {
  if (filter !== "clean") return CELL;
  const isWhole = Math.abs(scale - Math.round(scale)) * WIDTH < 1;
  return isWhole ? 1 : clamp(Math.floor(scale), 1, CELL);
}

/** Returns a function that sets the post effect for the next frame. */
export function createPostEffect(
  k: KaboomCtx,
): (filter: DisplaySettings["filter"], scale: number, screen: ScreenState) => void {
  let current: DisplaySettings["filter"] | undefined;
  let wasStill = false;
  return (filter, scale, { flash, ripple, radius, x, y }) => {
    const isStill = flash === 0 && ripple === 0;
    const times = canvasScale(filter, scale);
    const isReady = filter === current && k.canvas.width === WIDTH * times;
    // With no effect, the frame goes straight to the canvas and a whole pass is saved.
    if (isStill && isReady && times === 1) return k.usePostEffect("");
    // A shader keeps its uniforms, and Kaboom is slow to send them.
    if (isStill && wasStill && isReady) return k.usePostEffect(filter, {});
    wasStill = isStill;
    if (!isReady) {
      current = filter;
      k.canvas.width = WIDTH * times;
      k.canvas.height = HEIGHT * times;
      // Hard edges would turn a filter's fine grid into bands wherever the sizes do not divide.
      k.canvas.style.imageRendering = times === 1 ? "pixelated" : "auto";
      if (!k.getShader(filter)) k.loadShader(filter, VERTEX_SHADER, fragmentShader(filter));
    }
    k.usePostEffect(filter, {
      u_centre: k.vec2(x, HEIGHT - y),
      u_radius: radius,
      u_ripple: ripple,
      u_flash: flash,
    });
  };
}
