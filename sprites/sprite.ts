/**
 * One baked picture: where it starts in the atlas, its size on screen, and where in it the sprite's centre lies.
 * With `flips` it is a reflection of what the atlas holds. Only `headings` and `banks` have any,
 * and never in the frame that is level or points down.
 */
export type Frame = [
  x: number,
  y: number,
  width: number,
  height: number,
  centreX: number,
  centreY: number,
  flips?: number,
];

/** The bits of `flips`. The first two reverse the screen's axes. */
export const FLIP_X = 1;
export const FLIP_Y = 2;
/** The screen's x runs down the atlas, and its y across. */
export const SWAP = 4;

/** A point on a craft, in px from its centre, as seen on screen when it flies down (the player's planes: up). */
export type Mount = [x: number, y: number];

export interface Sprite {
  /**
   * How to pick a frame.
   * - `headings`: frame i of n points i/n of a turn clockwise from the right, so n/4 points down.
   * - `banks`: from leaning fully to the screen's left to fully right; the middle one is level.
   * - `sequence`: an animation, or a single still.
   */
  pose: "headings" | "banks" | "sequence";
  frames: Frame[];
  /** Where the view adds the `propeller`, `rotor`, `rotor-large` and `exhaust` animations. */
  propellers?: Mount[];
  rotors?: Mount[];
  largeRotors?: Mount[];
  exhausts?: Mount[];
}
