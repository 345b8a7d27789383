import type { Direction } from "../../input/stick.ts";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A box's extent along a direction, and across it. */
function project(box: Box, direction: Direction): [near: number, far: number, low: number, high: number] {
  const { left, top, right, bottom } = box;
  if (direction === "down") return [top, bottom, left, right];
  if (direction === "up") return [-bottom, -top, left, right];
  return direction === "right" ? [left, right, top, bottom] : [-right, -left, top, bottom];
}

/** Neighbours may share a border, give or take rounding, in px. */
const TOLERANCE = 2;
/** One row further counts for more than any offset within a row. */
const ROW_WEIGHT = 1000;

/**
 * The index of the box that a press in `direction` leads to, or -1. Up and down go row by row;
 * left and right keep to their row. Both wrap round, as a handset's menus do.
 */
export function nearest(from: Box, boxes: Box[], direction: Direction): number {
  const [near, far, low, high] = project(from, direction);
  const sideways = direction === "left" || direction === "right";
  const candidates = boxes.flatMap((box, index) => {
    const [otherNear, otherFar, otherLow, otherHigh] = project(box, direction);
    const ahead = otherNear >= far - TOLERANCE;
    const behind = otherFar <= near + TOLERANCE;
    const inLine = otherLow < high - TOLERANCE && otherHigh > low + TOLERANCE;
    if (!(ahead || behind) || (sideways && !inLine)) return [];
    return [{ index, ahead, cost: Math.round(otherNear) * ROW_WEIGHT + Math.abs(otherLow - low) }];
  });
  candidates.sort((a, b) => Number(b.ahead) - Number(a.ahead) || a.cost - b.cost);
  return candidates[0]?.index ?? -1;
}
