import { isTruce } from "../ai/truce.ts";
import type { Bonus } from "../events.ts";
import { onFieldAt, ticks } from "../field.ts";
import { kindIn, modeOf } from "../game-content.ts";
import { lerp } from "../math/scalar.ts";
import type { Enemy, Point, Tally, World } from "../world.ts";

/** The time allowed between two kills of a chain. */
export const CHAIN_TICKS = ticks(2.5);
/** The multiplier's first step takes this many kills, its second twice as many more, and so on. */
const KILLS_A_STEP = 10;
const TOP_MULTIPLIER = 9;
/** The first life for score. Each one after takes four times the score. */
export const FIRST_LIFE_SCORE = 400_000;

/** Each alert level above the first adds this share to all points, so that one board serves all ten. */
const WORTH_AN_ALERT = 0.15;

/** How long a chain must be to earn a multiplier. */
export const killsFor = (multiplier: number): number => (KILLS_A_STEP * multiplier * (multiplier - 1)) / 2;

/** What points are worth: from half at no threat to double at full, so that lowering it on purpose never pays. */
export function worthOf({ threat, race }: World, base: number): number {
  const alertBonus = race ? WORTH_AN_ALERT * (race.alert - 1) : 0;
  return base === 0 ? 0 : 10 * Math.max(1, Math.round((base * lerp(0.5, 2, threat) * (1 + alertBonus)) / 10));
}

/** The score that earns the next life, if any does. A continue halves the score, so it ends them. */
function nextLifeScore(world: World): number | null {
  if (world.continues > 0 || !modeOf(world).extraLives) return null;
  let next = FIRST_LIFE_SCORE;
  while (next <= world.score) next *= 4;
  return next;
}

export function awardLife(world: World): void {
  const { player } = world;
  player.lives++;
  world.events.push({ type: "extraLife", x: player.x, y: player.y });
}

export function award(world: World, base: number): number {
  const points = worthOf(world, base);
  const nextLife = nextLifeScore(world);
  world.score += points;
  if (nextLife !== null && world.score >= nextLife) awardLife(world);
  return points;
}

export const awardChained = (world: World, base: number): number =>
  award(world, base * world.chain.multiplier);

export function awardKill(world: World, base: number): number {
  const { chain, tally } = world;
  chain.kills++;
  chain.left = CHAIN_TICKS;
  if (chain.multiplier < TOP_MULTIPLIER && chain.kills >= killsFor(chain.multiplier + 1)) {
    world.events.push({ type: "multiplier", multiplier: ++chain.multiplier });
  }
  tally.bestChain = Math.max(tally.bestChain, chain.kills);
  return awardChained(world, base);
}

export function awardBonus(world: World, bonus: Bonus, base: number, { x, y }: Point): void {
  world.events.push({ type: "bonus", bonus, points: awardChained(world, base), x, y });
  countFeat(world, bonus);
}

/** A pay-off that content names for itself. The tally counts it by `name`, and the screen shows its `title`. */
export interface Feat {
  name: string;
  title: string;
  points: number;
}

export function payFeat(world: World, { name, title, points }: Feat, { x, y }: Point): void {
  world.events.push({ type: "bonus", bonus: "feat", name, title, points: awardChained(world, points), x, y });
  countFeat(world, name);
}

/** Makes a new record, because checkpoints share the old one. */
function countFeat({ tally }: World, name: string): void {
  tally.feats = { ...tally.feats, [name]: featCount(tally, name) + 1 };
}

/** Hitting a tough enemy, skimming a bullet or catching a star holds a chain open for a moment without adding to it. */
export function sustainChain({ chain }: World): void {
  if (chain.kills > 0) chain.left = Math.max(chain.left, CHAIN_TICKS / 2);
}

export function breakChain(world: World): void {
  world.chain = { kills: 0, left: 0, multiplier: 1 };
}

const isTransforming = ({ transforming }: Enemy): boolean => transforming > 0;

/** The clock runs only while there is something to shoot, so a chain can be carried into a boss and past it. */
export function updateChain(world: World): void {
  const { chain, enemies } = world;
  if (chain.left === 0 || isTruce(world) || enemies.some(isTransforming)) return;
  const isShootable = (enemy: Enemy): boolean =>
    onFieldAt(enemy.x, enemy.y) && !kindIn(world, enemy.kind).armoured;
  if (enemies.some(isShootable) && --chain.left === 0) breakChain(world);
}

/** A pack names its own feats, so the name may be one that every object has, such as `constructor`. */
export const featCount = ({ feats }: Tally, name: string): number =>
  Object.hasOwn(feats, name) ? (feats[name] as number) : 0;
