import type { Sprite } from "../../../sprites/sprite.ts";
import type { Point } from "../../sim/world.ts";
import { spriteOf } from "../atlas.ts";
import { leaning, looping, still, TURN, through } from "../frames.ts";
import { CYAN, RED, silhouette, tint, WHITE } from "../gl/paint.ts";
import type { Picture } from "../picture.ts";
import { drawFittings, drawShadow } from "./fittings.ts";

const MUZZLE_TICKS = 4;
const BLINK_TICKS = 5;
/** The hitbox shows when a bullet or an enemy is within this many px on both axes. */
const DANGER_PX = 48;

const WINGMAN = spriteOf("wingman");
const SHIELD = spriteOf("shield");
const MUZZLE = spriteOf("muzzle");
const HITBOX = still(spriteOf("hitbox"));

const isFlying = ({ world: { player } }: Picture): boolean => player.down === 0 && player.lives > 0;

function forEachPlane(
  picture: Picture,
  draw: (picture: Picture, sprite: Sprite, x: number, y: number) => void,
): void {
  const { world, plane, lag } = picture;
  if (!isFlying(picture)) return;
  for (const { x, y, vx, vy } of world.player.wingmen) draw(picture, WINGMAN, x - vx * lag, y - vy * lag);
  draw(picture, spriteOf(world.player.plane), plane.x, plane.y);
}

function drawPlaneShadow(picture: Picture, sprite: Sprite, x: number, y: number): void {
  drawShadow(picture, leaning(sprite, picture.effects.bank), x, y);
}

function drawPlane(picture: Picture, sprite: Sprite, x: number, y: number): void {
  const { batch, effects, time, world, look } = picture;
  const { safe, struck } = world.player;
  const frame = leaning(sprite, effects.bank);
  const sinceShot = time - effects.firedAt;
  if (sinceShot < MUZZLE_TICKS) batch.sprite(through(MUZZLE, sinceShot / MUZZLE_TICKS), x, y - frame[5]);
  batch.sprite(frame, x, y);
  drawFittings(picture, sprite, x, y, 0, TURN / 2);
  // A safe plane blinks bright rather than out, so that it is never lost from sight.
  const blinks = safe > 0 && (look.calm || Math.floor(time / BLINK_TICKS) % 2 === 0);
  if (struck > 0) batch.sprite(frame, x, y, silhouette(RED, 0.8));
  else if (blinks) batch.sprite(frame, x, y, silhouette(CYAN, look.calm ? 0.4 : 0.6));
}

export function drawPlayerShadows(picture: Picture): void {
  forEachPlane(picture, drawPlaneShadow);
}

export function drawPlayer(picture: Picture): void {
  const { batch, world, plane, time } = picture;
  forEachPlane(picture, drawPlane);
  if (world.player.shield && isFlying(picture)) {
    batch.sprite(looping(SHIELD, time, 4), plane.x, plane.y, tint(WHITE, 0.9));
  }
}

export function drawHitbox(picture: Picture): void {
  const { batch, world, plane } = picture;
  const isNear = ({ x, y }: Point): boolean =>
    Math.abs(x - plane.x) < DANGER_PX && Math.abs(y - plane.y) < DANGER_PX;
  if (isFlying(picture) && (world.bullets.some(isNear) || world.enemies.some(isNear))) {
    batch.sprite(HITBOX, plane.x, plane.y);
  }
}
