/** What is left where something was destroyed. */
import { lamp, lone, pit, slab, toned } from "../kit/layers.ts";
import { type Art, sequence, still } from "../kit/poses.ts";
import { renderBare } from "../kit/render.ts";
import { ragged, rod } from "../kit/shapes.ts";

const wreck = still(
  lone(
    toned(-1, slab("iron", ragged(0, 0, 8), 2)),
    lamp("iron", ragged(0, 0, 5.5), 0),
    lamp("fire", ragged(0, 1, 3.6), 0),
    lamp("fire", ragged(1, 1, 2), 2),
    slab("iron", rod(-6, -4, -1, -1, 1)),
    slab("iron", rod(6, -3, 3, -1, 0.8)),
  ),
);

const crater = sequence([
  renderBare(
    lone(
      lamp("rust", ragged(0, 0, 11), 1),
      toned(-1, slab("sand", ragged(0, 0, 9), 2)),
      toned(-1, pit("rust", ragged(0, 0, 6.5), 4)),
      lamp("iron", ragged(-1, -1, 3), 0),
    ),
  ),
]);

export const REMAINS: Record<string, Art> = { wreck, crater };
