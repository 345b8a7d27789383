/** Flights of the Arms Race that set one build against another. */
import { anyCard, type Drafter } from "../../src/pilots/drafts.ts";
import { humanPilot, SKILLS } from "../../src/pilots/human.ts";
import type { Pilot } from "../../src/pilots/index.ts";
import {
  createWorld,
  kindIn,
  onField,
  perTick,
  step,
  sum,
  type Upgrade,
  type World,
} from "../../src/sim/internal.ts";
import { armWithUpgrades } from "../../src/sim/tooling.ts";

/** They take a pilot to the end, so that all are measured over the same ground. */
const SPARE_LIVES = 90;

export interface DraftedRun {
  /** Whether it would have won without the spare lives. */
  won: boolean;
  hits: number;
  minutes: number;
  upgrades: Upgrade[];
}

export const drafting = (seed: number, drafts: Drafter = anyCard(seed)): Pilot =>
  humanPilot({ ...SKILLS.regular, drafts }, seed);

export function flyRun(seed: number, pilot: Pilot): DraftedRun {
  const world = createWorld({ mode: "arms-race", level: "normal", seed });
  const { player } = world;
  player.lives += SPARE_LIVES;
  let isOut = false;
  while (world.status === "playing") {
    step(world, pilot(world));
    isOut ||= player.lives <= SPARE_LIVES;
  }
  return {
    won: world.status === "won" && !isOut,
    hits: player.hits,
    minutes: perTick(world.tick) / 60,
    upgrades: player.upgrades,
  };
}

/** The time for which there was something to shoot at, and the damage done in it. */
export interface Firing {
  seconds: number;
  damage: number;
}

export interface Round {
  waves: Firing;
  boss: Firing;
  /** The seconds for which each of the waves' enemies was on screen, added up. */
  enemySeconds: number;
  hits: number;
  stars: number;
}

/** Steps once, and gives the health that the plane took off its enemies. */
function damageInStep(world: World, pilot: Pilot): number {
  const before = world.enemies.map((enemy) => ({ enemy, hp: enemy.hp }));
  step(world, pilot(world));
  const hasLeft = (id: number): boolean =>
    world.events.some((event) => event.type === "escape" && event.id === id);
  return sum(before.map(({ enemy, hp }) => (hp <= enemy.hp || hasLeft(enemy.id) ? 0 : hp - enemy.hp)));
}

/** One round at a steady threat, with a build that no draft adds to, and one bomb in hand besides any that it brings. */
export function flyRound(seed: number, stage: number, build: Upgrade[], pilot: Pilot): Round {
  const world = createWorld({ mode: "arms-race", level: "normal", adaptive: false, seed, stage });
  const race = world.race as NonNullable<World["race"]>;
  Object.assign(world.player, { lives: SPARE_LIVES, bombs: 1 });
  // With no deck there is nothing to deal.
  Object.assign(race, { deck: 0, route: { name: "depot", round: stage } });
  armWithUpgrades(world, build);
  const [waves, boss] = [
    { seconds: 0, damage: 0 },
    { seconds: 0, damage: 0 },
  ];
  const round = { waves, boss, enemySeconds: 0, hits: 0, stars: 0 };
  while (world.progress.phase !== "tally" && world.status === "playing") {
    const firing = world.progress.phase === "boss" ? boss : waves;
    firing.damage += damageInStep(world, pilot);
    const inSight = world.enemies.filter(
      (enemy) => onField(enemy) && !kindIn(world, enemy.kind).armoured,
    ).length;
    if (inSight > 0) firing.seconds += perTick(1);
    if (firing === waves) round.enemySeconds += perTick(inSight);
    round.stars += race.stars;
    race.stars = 0;
  }
  return { ...round, hits: world.player.hits };
}

/** The share of the shorter of two builds that the other has too, pick for pick. */
export function sharedPicks(one: Upgrade[], other: Upgrade[]): number {
  const picksOf = (build: Upgrade[], name: Upgrade): number => build.filter((each) => each === name).length;
  const shared = sum([...new Set(one)].map((name) => Math.min(picksOf(one, name), picksOf(other, name))));
  return shared / Math.min(one.length, other.length);
}
