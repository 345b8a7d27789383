import { lone, type Model, round, toned } from "../kit/layers.ts";
import { sequence, TURN, times } from "../kit/poses.ts";
import { renderBare } from "../kit/render.ts";
import { oval } from "../kit/shapes.ts";

/** A ring of domes, at a distance from the centre. */
const heaps = (count: number, out: number, radius: number): Model =>
  times(count, (index) => {
    const angle = (TURN * index) / count + out;
    return toned(
      1,
      round("steel", oval(out * Math.cos(angle), out * Math.sin(angle), radius + ((index * 5) % 3))),
    );
  });

/** The cloud that hides the player. It is round, as its cover is. */
export const coverCloud = sequence([
  renderBare(lone(...heaps(11, 26, 8), ...heaps(6, 15, 11), ...heaps(1, 2, 13))),
]);
