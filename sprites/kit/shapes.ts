/** Flat outlines, in px from a model's centre, y down. */
import type { Mount } from "../sprite.ts";
import { noise } from "./noise.ts";
import { type Box, between, grown, union } from "./picture.ts";

export interface Shape {
  box: Box;
  /** The depth of its deepest point, roughly. */
  radius: number;
  /** How far inside the outline a point lies, in px; negative outside. */
  depth(x: number, y: number): number;
}

const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** How far along a segment, from 0 to 1, its nearest point to (x, y) lies. Both are measured from its start. */
const along = (x: number, y: number, runX: number, runY: number): number =>
  Math.max(0, Math.min(1, (x * runX + y * runY) / (runX * runX + runY * runY || 1)));

export function oval(centreX: number, centreY: number, radiusX: number, radiusY = radiusX): Shape {
  const radius = Math.min(radiusX, radiusY);
  return {
    box: between(centreX - radiusX, centreY - radiusY, centreX + radiusX, centreY + radiusY),
    radius,
    depth: (x, y) => radius * (1 - length((x - centreX) / radiusX, (y - centreY) / radiusY)),
  };
}

/** Holds the pixels from one corner to the other, both included. `chamfer` cuts the corners off. */
export function rect(left: number, top: number, right: number, bottom: number, chamfer = 0): Shape {
  return {
    box: grown({ left, top, right, bottom }, 0.5),
    radius: Math.min(right - left, bottom - top) / 2 + 0.5,
    depth(x, y) {
      const across = Math.min(x - left, right - x) + 0.5;
      const down = Math.min(y - top, bottom - y) + 0.5;
      return Math.min(across, down, (across + down - chamfer - 0.5) * Math.SQRT1_2);
    },
  };
}

/** A line with round ends, which may taper from one radius to another. */
export function rod(x0: number, y0: number, x1: number, y1: number, from = 0.55, to = from): Shape {
  const radius = Math.max(from, to);
  return {
    box: grown(between(x0, y0, x1, y1), radius),
    radius,
    depth(x, y) {
      const share = along(x - x0, y - y0, x1 - x0, y1 - y0);
      const distance = length(x - x0 - share * (x1 - x0), y - y0 - share * (y1 - y0));
      return radius * (1 - distance / (from + share * (to - from)));
    },
  };
}

/** Corners as in SVG: "0,-4 12,0 0,5". A side along x = 0 is where the mirrored halves join, and is no edge. */
export function polygon(corners: string): Shape {
  const points = corners.split(" ").map((corner) => corner.split(",").map(Number) as Mount);
  const sides = points.map(([x0, y0], index) => {
    const [x1, y1] = points.at(index - 1) as Mount;
    return { x0, y0, runX: x1 - x0, runY: y1 - y0, seam: x0 === 0 && x1 === 0 };
  });
  const box = grown(union(points.map(([x, y]) => between(x, y, x, y))), 0.5);
  return {
    box,
    radius: Math.min(
      (box.right - box.left) / (sides.some(({ seam }) => seam) ? 1 : 2),
      (box.bottom - box.top) / 2,
    ),
    depth(x, y) {
      let inside = false;
      let nearestSquared = Infinity;
      for (const { x0, y0, runX, runY, seam } of sides) {
        if (y0 > y !== y0 + runY > y && x < x0 + (runX * (y - y0)) / runY) inside = !inside;
        if (seam) continue;
        const share = along(x - x0, y - y0, runX, runY);
        const offX = x - x0 - share * runX;
        const offY = y - y0 - share * runY;
        nearestSquared = Math.min(nearestSquared, offX * offX + offY * offY);
      }
      // The margin keeps pixels that lie on a side.
      return (inside ? 1 : -1) * Math.sqrt(nearestSquared) + 0.3;
    },
  };
}

export const hoop = (centreX: number, centreY: number, radius: number, halfWidth = 0.55): Shape => ({
  box: oval(centreX, centreY, radius + halfWidth).box,
  radius: halfWidth,
  depth: (x, y) => halfWidth - Math.abs(length(x - centreX, y - centreY) - radius),
});

export const joined = (...shapes: Shape[]): Shape => ({
  box: union(shapes.map(({ box }) => box)),
  radius: Math.max(...shapes.map(({ radius }) => radius)),
  depth: (x, y) => shapes.reduce((deepest, shape) => Math.max(deepest, shape.depth(x, y)), -Infinity),
});

/** A row of copies, each a step from the last: windows, ribs, rivets. */
export function repeated(shape: Shape, count: number, stepX: number, stepY: number): Shape {
  const { left, top, right, bottom } = shape.box;
  const [runX, runY] = [stepX * (count - 1), stepY * (count - 1)];
  return {
    box: union([shape.box, between(left + runX, top + runY, right + runX, bottom + runY)]),
    radius: shape.radius,
    depth(x, y) {
      let deepest = -Infinity;
      for (let copy = 0; copy < count; copy++) {
        deepest = Math.max(deepest, shape.depth(x - copy * stepX, y - copy * stepY));
      }
      return deepest;
    },
  };
}

/** A blot with a torn edge. */
export function ragged(centreX: number, centreY: number, radius: number): Shape {
  const disc = oval(centreX, centreY, radius);
  const tear = Math.min(radius / 3, 1.7);
  return {
    box: grown(disc.box, tear),
    radius,
    depth: (x, y) => disc.depth(x, y) + noise(x / 7, y / 7) * tear,
  };
}

/** Spokes between two radii. `turn` is in whole turns, clockwise from the right. */
export const rays = (count: number, from: number, to: number, turn = 0, width = 0.55): Shape =>
  joined(
    ...Array.from({ length: count }, (_, index) => {
      const angle = 2 * Math.PI * (index / count + turn);
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      return rod(x * from, y * from, x * to, y * to, width, 0.55);
    }),
  );

/** The point that is a share of the way from one to another. */
export const towards = ([x0, y0]: Mount, [x1, y1]: Mount, share: number): Mount => [
  x0 + (x1 - x0) * share,
  y0 + (y1 - y0) * share,
];

/** Shares of a blade's length, each with the share of its full width there. */
const BLADE_OUTLINE = [
  [0, 0.55],
  [0.25, 0.9],
  [0.5, 1],
  [0.75, 0.75],
] as const;

/** A feather or a claw, from its root to its point. `bend` is how far its middle bows to the side, in px. */
export function blade([x0, y0]: Mount, [x1, y1]: Mount, halfWidth: number, bend = 0): Shape {
  const [runX, runY] = [x1 - x0, y1 - y0];
  const span = length(runX, runY);
  const edge = (side: number): string[] =>
    BLADE_OUTLINE.map(([share, width]) => {
      const aside = (side * width * halfWidth + 4 * bend * share * (1 - share)) / span;
      return `${x0 + runX * share + runY * aside},${y0 + runY * share - runX * aside}`;
    });
  return polygon([...edge(1), `${x1},${y1}`, ...edge(-1).reverse()].join(" "));
}

/** The same shape, with its outline moved outwards. */
export const widened = (shape: Shape, by: number): Shape => ({
  box: grown(shape.box, by),
  radius: shape.radius + by,
  depth: (x, y) => shape.depth(x, y) + by,
});

export function shifted({ box, radius, depth }: Shape, byX: number, byY: number): Shape {
  return {
    box: between(box.left + byX, box.top + byY, box.right + byX, box.bottom + byY),
    radius,
    depth: (x, y) => depth(x - byX, y - byY),
  };
}
