/** Which of a sprite's frames to draw. */
import type { Frame, Sprite } from "../../sprites/sprite.ts";
import { TURN } from "../sim/internal.ts";

type Frames = Pick<Sprite, "frames">;

/** About eight frames a second. */
export const LOOP_TICKS = 7.5;

export const still = ({ frames }: Frames): Frame => frames[0] as Frame;

const wrapped = ({ frames }: Frames, index: number): Frame =>
  frames[((index % frames.length) + frames.length) % frames.length] as Frame;

/** A frame by its number. The ends hold. */
export const numbered = ({ frames }: Frames, index: number): Frame =>
  frames[Math.max(0, Math.min(index, frames.length - 1))] as Frame;

/** The frame that is a share of the way through a sequence. */
export const through = (sprite: Frames, share: number): Frame =>
  numbered(sprite, Math.floor(share * sprite.frames.length));

export const looping = (sprite: Frames, time: number, ticksEach = LOOP_TICKS): Frame =>
  wrapped(sprite, Math.floor(time / ticksEach));

export const facing = (sprite: Frames, angle: number): Frame =>
  wrapped(sprite, Math.round((angle / TURN) * sprite.frames.length));

/** `bank` runs from -1, fully left, to 1. */
export const leaning = (sprite: Frames, bank: number): Frame => through(sprite, (bank + 1) / 2);

export function posed(
  sprite: Sprite,
  { heading, bank }: { heading: number; bank: number },
  time: number,
): Frame {
  if (sprite.pose === "headings") return facing(sprite, heading);
  return sprite.pose === "banks" ? leaning(sprite, bank) : looping(sprite, time);
}

/** Cuts an unreflected frame into a grid. Each piece is centred on itself, and lies at `x`, `y` from the whole one's centre. */
export function pieces(frame: Frame, size: number): { frame: Frame; x: number; y: number }[] {
  const [left, top, width, height, centreX, centreY] = frame;
  const cuts = (length: number): [from: number, length: number][] => {
    const count = Math.max(2, Math.round(length / size));
    const edge = (index: number): number => Math.round((length * index) / count);
    return Array.from({ length: count }, (_, index) => [edge(index), edge(index + 1) - edge(index)]);
  };
  return cuts(width).flatMap(([x, across]) =>
    cuts(height).map(([y, down]) => ({
      frame: [left + x, top + y, across, down, across >> 1, down >> 1, 0] as Frame,
      x: x + (across >> 1) - centreX,
      y: y + (down >> 1) - centreY,
    })),
  );
}
