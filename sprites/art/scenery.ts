/** Scenery that any stage may have, what is left of it, and the people who wait to be rescued. */
import { lamp, lone, type Model, paint, pit, round, shade, slab, toned } from "../kit/layers.ts";
import { type Art, loop, sequence, still, times } from "../kit/poses.ts";
import { renderBare } from "../kit/render.ts";
import { hoop, oval, ragged, rays, rect, rod } from "../kit/shapes.ts";

const depot = still([
  toned(1, slab("steel", oval(0, 0, 9.4), 3)),
  paint("orange", hoop(0, 0, 6, 1.2)),
  round("steel", oval(0, 0, 2.2)),
  ...lone(slab("iron", rect(6, -1, 10, 1))),
]);

const burstDepot = still(
  lone(
    toned(-1, slab("iron", ragged(0, 0, 10.5), 2)),
    pit("rust", ragged(0, 0, 7.5), 3),
    lamp("fire", ragged(0, 1, 4.4), 1),
  ),
);

/** Four corner stones, and a glint in one frame of eight. */
const cache = sequence(
  times(8, (frame) =>
    renderBare([
      lamp("iron", rect(4, -5, 5, -4), 2),
      lamp("iron", rect(4, 4, 5, 5), 2),
      lamp("sand", frame < 2 ? rays(4, 0, 5 - 2 * frame) : oval(0, 0, 0.8), frame < 2 ? 5 : 3),
    ]),
  ),
);

const openCache = still([
  toned(-1, slab("rust", rect(-7, -6, 7, 6, 1), 1.5)),
  pit("iron", rect(-5, -4, 5, 4)),
]);

/** An airman in an orange suit, who waves both arms. */
const airman = (share: number): Model => [
  lamp("orange", rod(2, 0, share ? 6 : 4, share ? -2 : -6, 0.9), 4),
  round("orange", rod(1, 0, 1.4, 5, 1.4)),
  toned(1, round("steel", oval(0, -3, 2.2))),
];

const raft = loop(2, (share) => [
  round("lime", oval(0, 1, 9, 10)),
  pit("night", oval(0, 1, 5.6, 6.6)),
  ...airman(share),
]);

/** He has spread out his parachute, to be seen. */
const castaway = loop(2, (share) => [
  slab("lime", oval(0, 1, 9.5), 2),
  shade(rays(8, 4, 10)),
  ...airman(share),
]);

export const SCENERY: Record<string, Art> = {
  depot,
  "depot-wreck": burstDepot,
  cache,
  "cache-wreck": openCache,
  raft,
  castaway,
};
