/** Supplies, as game objects tagged `pickup`. */
import type { Comp, CompList } from "kaboom";
import {
  cycleOf,
  isSupply,
  type Pickup,
  type Point,
  type Weapon,
  type WeaponCycle,
} from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { draws, follows, interpolated, posedSprite, spawner } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { looping, TURN } from "../frames.ts";
import { CYAN, GOLD, GREEN, glow, INK, tint } from "../gl/paint.ts";
import { Z } from "../layers.ts";

/** A pickup sends out a ring this often, so that it is not taken for an enemy. */
const BEACON_TICKS = 45;

const WEAPON_COLOURS: Record<Weapon, number> = { spread: GOLD, piercing: CYAN, homing: GREEN };

function drawBeacon({ batch, time }: DrawContext, { x, y }: Point): void {
  const spread = (time % BEACON_TICKS) / BEACON_TICKS;
  const radius = 9 + spread * 8;
  batch.arc(x, y, radius, radius + 2, glow(GREEN, 0.7 * (1 - spread)));
}

/** The next weapon's colour creeps round the rim of a weapon's pickup until it changes. */
function drawDial({ batch }: DrawContext, { x, y }: Point, { weapon, next, share }: WeaponCycle): void {
  const top = -TURN / 4;
  batch.arc(x, y, 0, 16, tint(INK, 0.6));
  batch.arc(x, y, 13, 15, tint(WEAPON_COLOURS[weapon]));
  batch.arc(x, y, 13, 15, tint(WEAPON_COLOURS[next]), top, top + TURN * share);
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
      if (cycle) drawDial(context, pos, cycle);
      else drawBeacon(context, pos);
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
