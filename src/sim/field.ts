/** The field is the same on every device: x runs right, y runs down. */
export const WIDTH = 240;
export const HEIGHT = 400;

export const TICKS_PER_SECOND = 60;

/** The furthest the player's plane moves in one tick, in px. */
export const MAX_STEP = 8;
/** How far a held direction key moves the plane in one tick, in px. */
export const KEY_STEP = 2.5;
/** Where the centre of the player's plane can be. */
export const PLAYER_BOUNDS = { left: 8, right: WIDTH - 8, top: 32, bottom: HEIGHT - 14 } as const;
/** The radius of the dot at the plane's centre that bullets must touch. */
export const PLAYER_RADIUS = 3;

/** How far the ground moves down the screen in one tick, in px, unless a set piece says otherwise. */
export const SCROLL_STEP = 0.625;

export const LANES = 7;

/** The x of a lane. Lanes count from 1 on the left, 4 is the middle, and none is at an edge. */
export const laneX = (lane: number): number => (lane * WIDTH) / (LANES + 1);

/** Seconds as a whole number of ticks. */
export const ticks = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

/** A rate per second as a rate per tick. */
export const perTick = (perSecond: number): number => perSecond / TICKS_PER_SECOND;

/** Whether a point is on screen, or within `margin` px of it. */
export const onField = ({ x, y }: { x: number; y: number }, margin = 0): boolean => onFieldAt(x, y, margin);

/** The same, for the busiest loops. An engine reads `x` and `y` slowly in a function that meets every type of object. */
export const onFieldAt = (x: number, y: number, margin = 0): boolean =>
  x >= -margin && x <= WIDTH + margin && y >= -margin && y <= HEIGHT + margin;
