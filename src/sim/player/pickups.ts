import { mercyNow } from "../director/mercy.ts";
import { HEIGHT, WIDTH } from "../field.ts";
import { distance } from "../math/geometry.ts";
import { retain } from "../math/lists.ts";
import { between } from "../math/random.ts";
import { clamp } from "../math/scalar.ts";
import type { Supply } from "../names.ts";
import type { Pickup, Point, World } from "../world.ts";
import { powerLimit, powerUp } from "./power.ts";
import { awardBonus } from "./score.ts";
import { isStar, updateStar } from "./stars.ts";
import { cycleWeapon, isWeapon } from "./weapon-pickup.ts";

/** No more than this many pickups exist at once. Further ones are not dropped. */
export const PICKUP_CAP = 240;
export const MAX_BOMBS = 5;
export const MAX_WINGMEN = 2;
/** In px a tick. */
export const PICKUP_FALL = 0.85;

const GRAB_DISTANCE = 18;
const MAGNET_DISTANCE = 38;
/** How many times that distance full mercy would add. */
const MERCY_MAGNET = 1.5;
const MAGNET_SPEED = 2.5;
const SURPLUS_POINTS = 1000;
const SIDE_MARGIN = 16;

export function dropPickup(world: World, supply: Supply, { x, y }: Point): void {
  if (world.pickups.length >= PICKUP_CAP) return;
  world.pickups.push({
    supply,
    x: clamp(x + between(world, -10, 10), SIDE_MARGIN, WIDTH - SIDE_MARGIN),
    y: y + between(world, -8, 8),
    vx: 0,
    vy: 0,
  });
}

/** Whether a supply would change anything. One that would not is worth points instead. */
export function isUseful(supply: Supply, world: World): boolean {
  const { player } = world;
  if (supply === "wingman") return player.wingmen.length < MAX_WINGMEN;
  if (supply === "shield") return !player.shield;
  if (supply === "repair") return player.hp < player.maxHp;
  if (supply === "bomb") return player.bombs < MAX_BOMBS;
  return player.power < powerLimit(world) || (supply !== "power" && supply !== player.weapon);
}

export function grant(supply: Supply, world: World): void {
  const { player } = world;
  if (supply === "wingman") player.wingmen.push({ x: player.x, y: player.y, vx: 0, vy: 0 });
  else if (supply === "shield") player.shield = true;
  else if (supply === "repair") player.hp++;
  else if (supply === "bomb") player.bombs++;
  else {
    // Any weapon adds power too, so that changing costs nothing.
    if (supply !== "power") player.weapon = supply;
    powerUp(world);
  }
}

/** Grants a supply as if the plane had just caught it. */
export function giveSupply(world: World, supply: Supply): void {
  const { x, y } = world.player;
  grant(supply, world);
  world.events.push({ type: "pickup", supply, x, y });
}

export function updatePickups(world: World): void {
  if (world.pickups.length === 0) return;
  retain(world.pickups, (pickup) => (isStar(pickup) ? updateStar(world, pickup) : drift(world, pickup)));
}

/** Moves a pickup, and tells whether it is still there to be had. */
function drift(world: World, pickup: Pickup): boolean {
  const { player } = world;
  const away = player.respawnTicks > 0 ? HEIGHT : distance(pickup, player);
  if (away <= GRAB_DISTANCE) {
    world.events.push({ type: "pickup", supply: pickup.supply, x: pickup.x, y: pickup.y });
    if (isUseful(pickup.supply, world)) grant(pickup.supply, world);
    else awardBonus(world, "surplus", SURPLUS_POINTS, pickup);
    return false;
  }
  // A weapon is a choice, so neither a module nor mercy pulls it in, and it stops changing once it is on its way.
  const strength = isWeapon(pickup.supply) ? 1 : player.specs.magnet + MERCY_MAGNET * mercyNow(world);
  const drawn = away <= MAGNET_DISTANCE * strength;
  if (!drawn) cycleWeapon(pickup);
  pickup.vx = drawn ? ((player.x - pickup.x) / away) * MAGNET_SPEED : 0;
  pickup.vy = drawn ? ((player.y - pickup.y) / away) * MAGNET_SPEED : PICKUP_FALL;
  pickup.x += pickup.vx;
  pickup.y += pickup.vy;
  return pickup.y < HEIGHT + SIDE_MARGIN;
}
