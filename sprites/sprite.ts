/** One baked picture: a rectangle of the atlas, and where in it the sprite's centre lies. */
export type Frame = [x: number, y: number, width: number, height: number, centreX: number, centreY: number];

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
