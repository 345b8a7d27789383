/** How one of a boss's attacks begins, and what beating it pays. */
import { perTick } from "../field.ts";
import { kindIn } from "../game-content.ts";
import { awardBonus } from "../player/score.ts";
import type { Enemy, World } from "../world.ts";
import type { Attack } from "./kind.ts";

/** Swift pays this, and so much more for each second to spare. */
const SWIFT = { points: 1000, aSecond: 200 };
/** What an attack can pay on the side, a second. It is less than Swift loses, so stalling never pays. */
const SIDE_POINTS_A_SECOND = 150;
const FLAWLESS_POINTS = 1500;
/** Keeps the two bonuses' labels apart, in px. */
const LABEL_GAP = 14;

/** The health at which an enemy's present attack ends. It is 0 for the last, and for an enemy that has none. */
export const floorOf = ({ maxHp, plan, phase }: Enemy): number =>
  maxHp * (plan.find((each) => each.phase === phase)?.endsAt ?? 0);

export function announceAttack(world: World, self: Enemy, { title, form, idleParts }: Attack): void {
  const { id, kind, x, y, phase } = self;
  self.form = form;
  self.attack = { title, age: 0, hitsBefore: world.player.hits, paid: 0 };
  for (const part of world.enemies)
    if (part.parent === id && part.mount !== null) part.idle = idleParts.includes(part.kind);
  world.events.push({ type: "attack", id, kind, x, y, phase, title });
}

export const attackingBoss = ({ enemies }: World): Enemy | undefined =>
  enemies.find(({ attack, hp }) => attack !== null && hp > 0);

/**
 * The points that a near miss or an escort really pays. A boss gives no end of both, so while it attacks
 * they come out of an allowance that stops growing at the attack's par time.
 */
export function spendPointAllowance(world: World, points: number): number {
  const boss = attackingBoss(world);
  if (!boss?.attack) return points;
  const { par } = kindIn(world, boss.kind).attacks[boss.phase - 1] as Attack;
  const allowance = SIDE_POINTS_A_SECOND * Math.min(par, perTick(boss.attack.age));
  if (boss.attack.paid + points > allowance) return 0;
  boss.attack.paid += points;
  return points;
}

export function payForAttack(world: World, { attack, x, y }: Enemy, { par }: Attack): void {
  const { hits, deathbombTicks } = world.player;
  if (!attack) return;
  const spare = par - perTick(attack.age);
  if (spare >= 0) awardBonus(world, "swift", SWIFT.points + SWIFT.aSecond * spare, { x, y: y + LABEL_GAP });
  if (hits === attack.hitsBefore && deathbombTicks === 0)
    awardBonus(world, "flawless", FLAWLESS_POINTS, { x, y: y + 2 * LABEL_GAP });
}
