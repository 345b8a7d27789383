/**
 * WCAG 2.2's general flash and red flash thresholds (success criterion 2.3.1).
 * Transitions are found pixel by pixel, and count when enough pixels make the same one concurrently, in one frame.
 */
import { HEIGHT, TICKS_PER_SECOND, WIDTH } from "../../../src/sim/field.ts";
import { luminance, PIXELS, summed } from "./pixels.ts";

/** A flash counts when it covers more than this share of any 10° of the visual field. */
const AREA_SHARE = 0.25;
/** WCAG takes 10° to be 341×256 px of a 1024×768 screen, which the field fills from top to bottom. */
const VISUAL_FIELD = { width: Math.round((341 * HEIGHT) / 768), height: Math.round((256 * HEIGHT) / 768) };

/** A general transition is a change of 0.1 between a peak and a valley of luminance, if the valley is below 0.8. */
function watchLuminance() {
  const peak = new Float32Array(PIXELS).fill(-Infinity);
  const valley = new Float32Array(PIXELS).fill(Infinity);
  const heading = new Int8Array(PIXELS);
  return (light, pixel) => {
    const now = luminance(light, pixel);
    peak[pixel] = Math.max(peak[pixel], now);
    valley[pixel] = Math.min(valley[pixel], now);
    const rose = heading[pixel] <= 0 && now - valley[pixel] >= 0.1 && valley[pixel] < 0.8;
    const fell = heading[pixel] >= 0 && peak[pixel] - now >= 0.1 && now < 0.8;
    if (!rose && !fell) return 0;
    heading[pixel] = rose ? 1 : -1;
    peak[pixel] = valley[pixel] = now;
    return heading[pixel];
  };
}

/** CIE 1976 u′ and v′. Black has no colour, so it is given white's. */
function chromaticity(red, green, blue) {
  if (red + green + blue === 0) return chromaticity(1, 1, 1);
  const x = 0.4124 * red + 0.3576 * green + 0.1805 * blue;
  const y = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  const z = 0.0193 * red + 0.1192 * green + 0.9505 * blue;
  return [(4 * x) / (x + 15 * y + 3 * z), (9 * y) / (x + 15 * y + 3 * z)];
}

/** A red transition goes to a saturated red (R is 0.8 of R + G + B), or from one to a colour over 0.2 away in u′v′. */
function watchRed() {
  const reds = new Array(PIXELS);
  return (light, pixel) => {
    const red = light[pixel * 3];
    const green = light[pixel * 3 + 1];
    const blue = light[pixel * 3 + 2];
    const before = reds[pixel];
    if (red > 0 && red >= 0.8 * (red + green + blue)) {
      reds[pixel] = chromaticity(red, green, blue);
      return before ? 0 : 1;
    }
    if (!before) return 0;
    const [u, v] = chromaticity(red, green, blue);
    if (Math.hypot(u - before[0], v - before[1]) > 0.2) reds[pixel] = undefined;
    return reds[pixel] ? 0 : -1;
  };
}

/** The place of every 10° patch, a few px apart. */
const PATCHES = [];
for (let y = 0; y + VISUAL_FIELD.height <= HEIGHT; y += 3) {
  for (let x = 0; x + VISUAL_FIELD.width <= WIDTH; x += 2) PATCHES.push({ x, y });
}

function mostFlashes(frames, transitionAt) {
  const { width, height } = VISUAL_FIELD;
  const patches = PATCHES.map((place) => ({ ...place, heading: 0, swings: [] }));
  const transitions = new Int8Array(PIXELS);
  let most = 0;
  for (const [tick, light] of frames.entries()) {
    for (let pixel = 0; pixel < PIXELS; pixel++) transitions[pixel] = transitionAt(light, pixel);
    for (const heading of [1, -1]) {
      const count = summed((pixel) => (transitions[pixel] === heading ? 1 : 0));
      for (const patch of patches) {
        if (patch.heading === heading) continue;
        if (count(patch.x, patch.y, width, height) <= AREA_SHARE * width * height) continue;
        patch.heading = heading;
        patch.swings = [...patch.swings.filter((then) => then > tick - TICKS_PER_SECOND), tick];
        most = Math.max(most, patch.swings.length);
      }
    }
  }
  return most / 2;
}

/** For frames a tick apart: the most flashes of each kind in any second. A flash is two opposing transitions. */
export const countFlashes = (frames) => ({
  general: mostFlashes(frames, watchLuminance()),
  red: mostFlashes(frames, watchRed()),
});
