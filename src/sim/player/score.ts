import type { Bonus } from "../events.ts";
import { ticks } from "../field.ts";
import { lerp } from "../math/scalar.ts";
import type { Point, World } from "../world.ts";

/** The time allowed between two kills of a chain. */
export const CHAIN_TICKS = ticks(2.5);
const KILLS_A_STEP = 6;
const TOP_MULTIPLIER = 5;

/** Adds points, worth from half at no threat to double at full, so that lowering the threat on purpose never pays. */
export function award(world: World, base: number): number {
  const points = 10 * Math.max(1, Math.round((base * lerp(0.5, 2, world.threat)) / 10));
  world.score += points;
  return points;
}

export function awardKill(world: World, base: number): number {
  const { chain, tally } = world;
  chain.kills++;
  chain.left = CHAIN_TICKS;
  chain.multiplier = Math.min(TOP_MULTIPLIER, 1 + Math.floor(chain.kills / KILLS_A_STEP));
  tally.bestChain = Math.max(tally.bestChain, chain.kills);
  return award(world, base * chain.multiplier);
}

export function awardBonus(world: World, bonus: Bonus, base: number, { x, y }: Point): void {
  world.events.push({ type: "bonus", bonus, points: award(world, base), x, y });
  countFeat(world, bonus);
}

/** A pay-off that content names for itself. The tally counts it by `name`, and the screen shows its `title`. */
export interface Feat {
  name: string;
  title: string;
  points: number;
}

export function awardFeat(world: World, { name, title, points }: Feat, { x, y }: Point): void {
  world.events.push({ type: "bonus", bonus: "feat", name, title, points: award(world, points), x, y });
  countFeat(world, name);
}

/** Makes a new record, because checkpoints share the old one. */
function countFeat({ tally }: World, name: string): void {
  tally.feats = { ...tally.feats, [name]: (tally.feats[name] ?? 0) + 1 };
}

/** Hitting a tough enemy, or skimming a bullet, holds a chain open for a moment without adding to it. */
export function sustainChain({ chain }: World): void {
  if (chain.kills > 0) chain.left = Math.max(chain.left, CHAIN_TICKS / 2);
}

export function breakChain(world: World): void {
  world.chain = { kills: 0, left: 0, multiplier: 1 };
}

export function updateChain(world: World): void {
  if (world.chain.left > 0 && --world.chain.left === 0) breakChain(world);
}
