/** Small animations: propellers, exhausts, sparks, debris and the like. */
import { lamp, lone, type Model, slab } from "../kit/layers.ts";
import { chance } from "../kit/noise.ts";
import { around, draw, type Picture, typed } from "../kit/picture.ts";
import { type Art, sequence, TURN, times } from "../kit/poses.ts";
import { render, renderBare } from "../kit/render.ts";
import { hoop, oval, polygon, rays } from "../kit/shapes.ts";
import { BRIGHTEST, CLEAR, type Ramp, tone } from "../palette.ts";

/** Frames typed as rows of tones. */
function flipbook(ramp: Ramp, ...frames: string[]): Art {
  const key = Object.fromEntries(times(BRIGHTEST + 1, (level) => [level, tone(ramp, level)]));
  return sequence(frames.map((rows) => typed(rows, key)));
}

const glowing = (frames: number, model: (frame: number) => Model): Art =>
  sequence(times(frames, (frame) => renderBare(lone(...model(frame)))));

/** The tip of each blade draws an arc behind it. */
const rotor = (radius: number, blades: number): Art =>
  sequence(
    times(3, (frame) =>
      draw(around(radius), (x, y) => {
        const distance = Math.hypot(x, y);
        if (distance > radius + 0.3) return CLEAR;
        if (distance < 1.5) return tone("steel", 4);
        const behind = ((blades * (1 - Math.atan2(y, x) / TURN) + frame / 3 + 0.1) % 1) * (TURN / blades);
        if (behind * distance < 1.3) return tone("steel", 4);
        return behind < 0.9 && distance > radius - 0.7 ? tone("steel", 3) : CLEAR;
      }),
    ),
  );

const shield = sequence(
  times(4, (frame) =>
    draw(around(20), (x, y) => {
      const inset = 20.4 - Math.hypot(x, y);
      const gleam = Math.cos(2 * Math.atan2(y, x) - (frame * TURN) / 4);
      if (inset < 0) return CLEAR;
      if (inset < 1.1) return tone("glass", gleam > 0.6 ? 5 : 3);
      return inset < 2.6 + gleam * 1.4 && (x + y) & 1 ? tone("glass", gleam > 0.6 ? 4 : 2) : CLEAR;
    }),
  ),
);

/** Foam that spreads up the screen from the stern of a boat heading down. */
const wake = sequence(
  times(3, (frame) =>
    draw({ left: -9, top: -16, right: 9, bottom: 0 }, (x, y) => {
      const froth = chance(x * 31 + ((y + 18 + frame * 2) % 6)) + y / 26;
      const onArm = Math.abs(Math.abs(x) - 3.5 + y * 0.3) < 1.1;
      if (froth < (onArm ? -0.05 : 0.3) || (!onArm && Math.abs(x) > 2)) return CLEAR;
      return tone("steel", froth > 0.5 ? 5 : 4);
    }),
  ),
);

const chip = (ramp: Ramp, corners: string): Picture => render(lone(slab(ramp, polygon(corners))));

export const EFFECTS: Record<string, Art> = {
  propeller: flipbook("steel", "345434543", "..45354..", "3.3.4.3.3"),
  rotor: rotor(12, 3),
  "rotor-large": rotor(24, 3),
  exhaust: flipbook(
    "fire",
    `.1. .2. .3. 242 353 353 .5. ${"... ".repeat(6)}`,
    `.2. 232 343 .5. ${"... ".repeat(3)}`,
    `.1. .3. 242 353 .5. ${"... ".repeat(4)}`,
  ),
  muzzle: flipbook(
    "glass",
    "...4... ...5... 3.454.3 .45554. ..555.. .34543. ...3...",
    "..3.. ..4.. .454. 34543 ..3..",
    ".3. 343 .2.",
  ),
  wake,
  shield,
  spark: glowing(4, (frame) => [
    lamp("fire", rays(4, frame * 1.4, 2 + frame, 1 / 8), 5 - frame),
    ...(frame < 2 ? [lamp("fire", rays(4, 0, 4 - frame * 2, 0, 1.2), 5)] : []),
  ]),
  splash: glowing(5, (frame) => [
    ...(frame < 4 ? [lamp("glass", hoop(0, 0, 2 + frame * 2.2, 1.2 - frame * 0.25), 4)] : []),
    lamp("steel", rays(8, frame * 2.8, 4 + frame * 1.8, 1 / 16, 1.4 - frame * 0.2), 5),
  ]),
  pop: glowing(4, (frame) => [
    ...(frame < 3 ? [lamp("steel", hoop(0, 0, 5 + frame * 2.5, 1 - frame * 0.25), 5)] : []),
    lamp("steel", rays(8, 6 + frame * 2.5, 9 + frame * 2, 1 / 16), 5 - (frame >> 1)),
  ]),
  debris: sequence([
    chip("steel", "-2,-1 2,-1 -1,2"),
    chip("iron", "-2,0 1,-2 2,1"),
    chip("orange", "-1,-1 1,-1 1,0"),
    chip("steel", "-2,-2 0,-1 2,2"),
    chip("iron", "-1,-1 1,-1 1,1 -1,1"),
    chip("rust", "0,-2 1,1 -1,2"),
  ]),
  graze: flipbook(
    "glass",
    ".4. 454 .4.",
    "...3... ...4... ..454.. 3455543 ..454.. ...4... ...3...",
    "3...3 .4.4. ..5.. .4.4. 3...3",
    "2...2 ..... ..3.. ..... 2...2",
  ),
  charge: glowing(4, (frame) => [
    lamp("fire", rays(6, 7.5 - frame * 1.5, 9.5 - frame * 1.5, frame / 48), 4),
    lamp("fire", oval(0, 0, 2.8 + frame * 0.4), 3),
    lamp("fire", oval(0, 0, 1.6 + frame * 0.4), 5),
  ]),
};
