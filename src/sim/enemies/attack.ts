/** How one of a boss's attacks begins, and what beating it pays. */
import { ticks } from "../field.ts";
import { awardBonus } from "../player/score.ts";
import type { Enemy, World } from "../world.ts";
import type { Attack } from "./kind.ts";

const SWIFT_POINTS = 1000;
const FLAWLESS_POINTS = 1500;
/** Keeps the two bonuses' labels apart, in px. */
const LABEL_GAP = 14;

/** The health at which an attack ends. */
export const floorOf = ({ maxHp }: Enemy, { endsAt }: Attack): number => maxHp * endsAt;

export function announceAttack(world: World, self: Enemy, { title, form, idleParts }: Attack): void {
  const { id, kind, x, y, phase } = self;
  self.form = form;
  self.attack = { title, age: 0, hitsBefore: world.player.hits };
  for (const part of world.enemies)
    if (part.parent === id && part.mount !== null) part.idle = idleParts.includes(part.kind);
  world.events.push({ type: "attack", id, kind, x, y, phase, title });
}

export function payForAttack(world: World, { attack, x, y }: Enemy, { par }: Attack): void {
  const { hits, struck } = world.player;
  if (!attack) return;
  if (attack.age <= ticks(par)) awardBonus(world, "swift", SWIFT_POINTS, { x, y: y + LABEL_GAP });
  if (hits === attack.hitsBefore && struck === 0)
    awardBonus(world, "flawless", FLAWLESS_POINTS, { x, y: y + 2 * LABEL_GAP });
}
