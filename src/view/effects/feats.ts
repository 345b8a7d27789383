/** A feat's title and points, stamped in large letters above where it was earned. */
import { clamp, type Point, ticks, WIDTH } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { looping } from "../frames.ts";
import { GOLD, INK, tint, WHITE } from "../gl/paint.ts";
import { LARGE, SMALL, widthOf, write } from "../hud/text.ts";
import { easeOut } from "./particles.ts";
import { createPool, type Pool, type Timed } from "./pool.ts";

export interface Stamp extends Timed, Point {
  title: string;
  points: string;
}

const LIFE = ticks(1.5);
const OPEN_TICKS = 7;
const FADE_TICKS = 12;
const HEIGHT_PX = 30;
/** Stamps keep below the HUD. */
const TOP = 44;
/** How far above its place a stamp starts, which clears the explosion and the points for the kill. */
const LIFT_PX = 58;
const SPARKLE = spriteOf("graze");

/** A stamp goes under any that is still showing at its height. */
export function addStamp(stamps: Pool<Stamp>, stamp: Omit<Stamp, "life">): void {
  const showing = stamps.items.filter(({ born, life }) => stamp.born < born + life);
  let y = Math.max(TOP, Math.round(stamp.y) - LIFT_PX);
  while (showing.some((other) => Math.abs(other.y - y) < HEIGHT_PX)) y++;
  stamps.add({ ...stamp, y, life: LIFE });
}

export const createStamps = (size: number): Pool<Stamp> =>
  createPool<Stamp>(
    size,
    { born: 0, life: 0, x: 0, y: 0, title: "", points: "" },
    ({ batch, display }, { x, y, title, points, life }, age) => {
      const half = widthOf(LARGE, title) / 2;
      const middle = clamp(x, half + 12, WIDTH - half - 12);
      const reach = (half + 6) * (display.calm ? 1 : easeOut(Math.min(1, age / OPEN_TICKS)));
      const opacity = Math.min(1, (life - age) / FADE_TICKS);
      batch.box(middle - reach, y - 2, 2 * reach, 18, tint(INK, 0.6 * opacity));
      for (const rule of [y - 3, y + 16]) batch.box(middle - reach, rule, 2 * reach, 1, tint(GOLD, opacity));
      write(batch, LARGE, title, middle - half, y, GOLD, opacity);
      write(batch, SMALL, points, middle - widthOf(SMALL, points) / 2, y + 19, WHITE, opacity);
      for (const side of [-1, 1]) batch.sprite(looping(SPARKLE, age, 5), middle + side * (reach + 3), y + 7);
    },
  );
