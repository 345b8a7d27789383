import { laneX, WIDTH } from "../field.ts";
import { range } from "../math/lists.ts";
import { clamp } from "../math/scalar.ts";
import type { Point } from "../world.ts";
import type { Squadron } from "./wave.ts";

/** One enemy's place: its x, how far behind the front it starts in px, and how many seconds after the first. */
export interface Place {
  x: number;
  back: number;
  delay: number;
  /** The x of the middle of its formation, or of its half of a pincer. */
  axis: number;
}

const SPACING = 28;
const INTERVAL = 0.4;
const SIDE_MARGIN = 16;
const ROW_HEIGHT = 110;

export function placesOf(squadron: Squadron): Place[] {
  const { count = 1, formation = "line", lane = 4, interval = INTERVAL } = squadron;
  const axis = laneX(lane);
  if (formation === "column")
    return range(count).map((rank) => ({ x: axis, axis, back: 0, delay: rank * interval }));
  if (formation === "pincer") {
    return range(count).map((rank) => {
      const x = rank % 2 ? WIDTH - axis : axis;
      return { x, axis: x, back: 0, delay: Math.floor(rank / 2) * interval };
    });
  }
  // A row that would hang over the screen's side is moved in, and squeezed if that is not enough.
  const spacing = Math.min(squadron.spacing ?? SPACING, (WIDTH - 2 * SIDE_MARGIN) / Math.max(1, count - 1));
  const reach = SIDE_MARGIN + (spacing * (count - 1)) / 2;
  const middle = clamp(axis, reach, WIDTH - reach);
  return range(count).map((rank) => {
    const across = (rank - (count - 1) / 2) * spacing;
    return { x: middle + across, axis, back: formation === "vee" ? Math.abs(across) * 0.7 : 0, delay: 0 };
  });
}

/** Where each of a squadron holds. One row lies across the middle of the screen. */
export function slotsOf(squadron: Squadron): Point[] {
  const { slots = ROW_HEIGHT, formation, lane = 4 } = squadron;
  if (typeof slots !== "number") return slots.map(([x, y]) => ({ x, y }));
  const row = placesOf({ ...squadron, formation: "line", lane: 4 }).map(({ x }) => ({ x, y: slots }));
  // The first to arrive flies furthest in, so that none has to pass one that is already there.
  if (lane <= 4 && formation === "column") return row.reverse();
  if (formation !== "pincer") return row;
  const outwards = row.sort((a, b) => Math.round(Math.abs(a.x - WIDTH / 2) - Math.abs(b.x - WIDTH / 2)));
  return lane <= 4 ? outwards : outwards.map(({ x, y }) => ({ x: WIDTH - x, y }));
}
