import { clamp, type Point, WIDTH } from "../../sim/internal.ts";

export interface Size {
  width: number;
  height: number;
}

/** A rectangle on the field, in px. */
export interface Box extends Size {
  left: number;
  top: number;
}

/** Right across the field. */
export const band = (top: number, height: number): Box => ({ left: 0, top, width: WIDTH, height });

/** On whole pixels about a point, and pushed in from the field's sides. */
export const boxAt = ({ x, y }: Point, { width, height }: Size): Box => ({
  left: Math.round(clamp(x - width / 2, 0, WIDTH - width)),
  top: Math.round(y - height / 2),
  width,
  height,
});

export const overlaps = (one: Box, other: Box): boolean =>
  one.left < other.left + other.width &&
  other.left < one.left + one.width &&
  one.top < other.top + other.height &&
  other.top < one.top + one.height;

export function overlapsAny(box: Box, others?: readonly Box[]): boolean {
  if (others) for (const other of others) if (overlaps(box, other)) return true;
  return false;
}

/** Whether something that reaches so far each way from its centre is in a box. */
export const touches = (box: Box, x: number, y: number, halfWidth: number, halfHeight = halfWidth): boolean =>
  Math.abs(x - box.left - box.width / 2) < halfWidth + box.width / 2 &&
  Math.abs(y - box.top - box.height / 2) < halfHeight + box.height / 2;
