/** Supplies, as game objects tagged `pickup`. */
import type { Comp, CompList } from "kaboom";
import { cycleOf, isSupply, type Pickup, type Point, TURN, type WeaponCycle } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { draws, follows, interpolated, posedSprite, spawner } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { looping } from "../frames.ts";
import { INK, LIME, tint } from "../gl/paint.ts";
import { Z } from "../layers.ts";

const RING = { inner: 13, outer: 15 };

/** Every supply floats in a ring of loot's colour, which nothing else wears. */
function drawRing({ batch }: DrawContext, { x, y }: Point): void {
  batch.arc(x, y, 0, RING.outer + 1, tint(INK, 0.6));
  batch.arc(x, y, RING.inner, RING.outer, tint(LIME));
}

/** The ring of a weapon's pickup runs out until it changes. */
function drawDial({ batch }: DrawContext, { x, y }: Point, { share }: WeaponCycle): void {
  const top = -TURN / 4;
  batch.arc(x, y, RING.inner, RING.outer, tint(INK, 0.6), top, top + TURN * share);
}

function pickupComponents(context: DrawContext, { supply }: Pickup): CompList<Comp> {
  const name = `pickup-${supply}`;
  return [
    "pickup",
    context.k.pos(),
    context.k.z(Z.pickups),
    follows(context, interpolated),
    draws(context, (_, { pos, entity }) => {
      const cycle = cycleOf(entity);
      drawRing(context, pos);
      if (cycle) drawDial(context, pos, cycle);
    }),
    ...posedSprite(context, name, () => looping(spriteOf(name), context.time)),
  ];
}

/** A pickup has no id, and a weapon's changes its sprite, so its key is its place in the list and what it is now. */
export const pickupSpawner = (context: DrawContext): Comp =>
  spawner(
    context,
    ({ pickups }) => pickups.filter(isSupply),
    ({ supply }, index) => `${index} ${supply}`,
    pickupComponents,
  );
