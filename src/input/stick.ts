/** Keys, the on-screen keypad and a gamepad all give a direction, and fly at the same speed. */
import { KEY_STEP, length, type Point } from "../sim/internal.ts";

const FOCUS_SHARE = 2 / 3;

/** One tick's step. A full push is as fast diagonally as straight, and a partial one is slower. */
export function stickStep(pushes: Point[], focused: boolean): Point {
  const x = pushes.reduce((total, push) => total + push.x, 0);
  const y = pushes.reduce((total, push) => total + push.y, 0);
  const scale = (KEY_STEP * (focused ? FOCUS_SHARE : 1)) / Math.max(1, length(x, y));
  return { x: x * scale, y: y * scale };
}

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** What a key or a gamepad's button asks of a menu. */
export type Command = Direction | "select" | "back" | "pause";

export const pushOf = (isHeld: (direction: Direction) => boolean): Point => ({
  x: Number(isHeld("right")) - Number(isHeld("left")),
  y: Number(isHeld("down")) - Number(isHeld("up")),
});

export const isDirection = (command: Command): command is Direction =>
  DIRECTIONS.includes(command as Direction);
