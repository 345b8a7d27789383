/** Sets a world up as play alone would not, for the test kit, the lab and the hangar. Only the simulation changes a world. */
import { ENEMY_CAP, spawn } from "./enemies/spawn.ts";
import { ticks } from "./field.ts";
import { range, retain } from "./math/lists.ts";
import type { Landscape, Weapon } from "./names.ts";
import type { Upgrade } from "./player/upgrades/index.ts";
import { takeUpgrade } from "./player/upgrading.ts";
import { step } from "./step.ts";
import type { Enemy, Input, Player, Point, World } from "./world.ts";

export interface Guns {
  weapon?: Weapon;
  /** From 1 to 10. */
  power?: number;
  wingmen?: number;
}

const STILL: Input = { dx: 0, dy: 0, fire: false, bomb: false };
const DURABLE_HEALTH = 1000;

export function placePlane({ player }: World, { x, y }: Point): void {
  player.x = x;
  player.y = y;
}

export function armPlane(
  { player }: World,
  { weapon = player.weapon, power = player.power, wingmen = player.wingmen.length }: Guns,
): void {
  const { x, y } = player;
  Object.assign(player, { weapon, power, wingmen: range(wingmen).map(() => ({ x, y, vx: 0, vy: 0 })) });
}

export type Condition = Partial<Pick<Player, "hp" | "charge">>;

/** Starts the plane damaged, or with its trick charged. */
export function setCondition({ player }: World, condition: Condition): void {
  Object.assign(player, condition);
}

/** From now on nothing can touch the plane. */
export function makeImmortal({ debug }: World): void {
  debug.immortal = true;
}

export function armWithUpgrades(world: World, upgrades: readonly Upgrade[]): void {
  for (const name of upgrades) takeUpgrade(world, name);
}

/** Gives the plane so much health that no death cuts a flight short. */
export function makeDurable({ player }: World): void {
  player.hp = DURABLE_HEALTH;
  player.maxHp = DURABLE_HEALTH;
}

export function placeEnemy(
  world: World,
  { kind, hp, ...where }: Point & Pick<Enemy, "kind"> & Partial<Pick<Enemy, "hp" | "flagged" | "tune">>,
): void {
  const enemy = spawn(world, kind, where, where);
  if (!enemy) throw new RangeError(`place: no more than ${ENEMY_CAP} enemies fit on the field`);
  enemy.hp = hp ?? enemy.hp;
  enemy.maxHp = Math.max(enemy.maxHp, enemy.hp);
}

/** Runs on, with the plane out of harm's way, to so many seconds `after` the boss arrives. A `stripped` one has no parts. */
export function joinFight(world: World, { after, stripped }: { after: number; stripped: boolean }): void {
  while (world.bossId === null && world.status === "playing") step(world, STILL);
  if (stripped) retain(world.enemies, ({ mount }) => mount === null);
  const { immortal } = world.debug;
  world.debug.immortal = true;
  for (let tick = 0; tick < ticks(after); tick++) step(world, STILL);
  world.debug.immortal = immortal;
  world.events = [];
}

/** A scene's landscape is only drawn, so this does not change play. A stage keeps its own. */
export function setBackdrop(world: World, landscape: Landscape): void {
  if (world.scene) world.landscape = landscape;
}
