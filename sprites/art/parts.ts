/** What is mounted on bosses. Each has a touch of orange, to mark it as a target. */
import { lamp, lone, paint, pit, round, shade, slab, toned } from "../kit/layers.ts";
import { type Art, loop, still, TURN } from "../kit/poses.ts";
import { hoop, oval, rect, repeated, rod } from "../kit/shapes.ts";

const gunpod = still([
  slab("iron", oval(0, 0, 9), 2),
  pit("iron", oval(0, 0, 6.6)),
  paint("orange", hoop(0, 0, 7)),
]);

const cannon = still([slab("steel", rect(-9, -9, 9, 9, 4), 2), pit("iron", oval(0, 0, 7))]);

const silo = loop(2, (share) => [
  slab("steel", rect(-9, -9, 9, 9, 2), 1.5),
  pit("iron", rect(-7, -7, 7, 7, 1)),
  round("red", repeated(oval(4, -4, 2.1), 2, 0, 8)),
  lamp("orange", oval(0, 0, 1.1), share ? 5 : 2),
]);

const bay = loop(2, (share) => [
  slab("orange", rect(-9, -9, 9, 9, 1)),
  paint("iron", repeated(rect(7, -7, 9, -6), 4, 0, 4), -2),
  pit("iron", rect(-6, -6, 6, 9)),
  lamp("orange", repeated(rod(0, 0, 4, -4), 2, 0, 6), 1),
  lamp("orange", rod(0, share * 12, 4, share * 12 - 4)),
]);

const engine = loop(2, (share) => [
  round("iron", rod(7, -5, 7, 3, 1.8)),
  lamp("fire", rod(7, -8, 7, -7, 1), share ? 4 : 2),
  round("steel", rod(0, -6, 0, 4, 4.5, 6.4)),
  paint("orange", rect(0, 3, 7, 7)),
  shade(repeated(rect(0, -6, 3, -6), 4, 0, 2), -2),
  round("orange", oval(0, 10, 2.4, 3)),
]);

const radar = loop(4, (share) => {
  const [x, y] = [Math.cos(share * TURN), Math.sin(share * TURN)];
  return [
    toned(1, slab("steel", oval(0, 0, 9.4), 2)),
    lamp("jade", oval(0, 0, 6.8), 1),
    lamp("jade", hoop(0, 0, 4), 2),
    ...lone(
      lamp("jade", rod(0, 0, 5 * x + 2 * y, 5 * y - 2 * x, 0.6, 1.4), 3),
      lamp("jade", rod(0, 0, 6 * x, 6 * y), 5),
    ),
    round("red", oval(0, 0, 1.6)),
  ];
});

export const PARTS: Record<string, Art> = { gunpod, cannon, silo, bay, engine, radar };
