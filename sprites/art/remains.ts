/** What is left where something was destroyed. */
import { lamp, lone, pit, slab, toned, wing } from "../kit/layers.ts";
import { type Art, sequence, still } from "../kit/poses.ts";
import { renderBare } from "../kit/render.ts";
import { oval, ragged, rod } from "../kit/shapes.ts";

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
      toned(-2, wing("rust", ragged(0, 0, 10))),
      toned(-1, pit("iron", oval(0, 0, 6.4), 4)),
      lamp("fire", ragged(0, 0, 2), 0),
    ),
  ),
]);

export const REMAINS: Record<string, Art> = { wreck, crater };
