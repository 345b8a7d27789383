/** The player's plane and wingmen, as game objects tagged `player` and `wingman`. */
import type { Comp, CompList, GameObj } from "kaboom";
import { livery } from "../../../sprites/livery.ts";
import type { Frame } from "../../../sprites/sprite.ts";
import {
  type Beam,
  type Mover,
  type Point,
  planeOf,
  seenFrom,
  TURN,
  type World,
} from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { draws, everyFrame, follows, interpolated, posedSprite, spawner } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { leaning, looping, still, through } from "../frames.ts";
import { CYAN, RED, silhouette, tint, WHITE } from "../gl/paint.ts";
import { Z } from "../layers.ts";
import { drawAttachments } from "./attachments.ts";

export const WINGMAN = "wingman";

const MUZZLE_TICKS = 4;
const BLINK_TICKS = 5;
/** The hitbox shows when a bullet, a beam or an enemy is within this many px on both axes. */
const DANGER_PX = 48;

const SHIELD = spriteOf("shield");
const MUZZLE = spriteOf("muzzle");
const HITBOX = still(spriteOf("hitbox"));

export const isFlying = ({ world: { player } }: DrawContext): boolean =>
  player.respawnTicks === 0 && player.lives > 0;

export const planeFrame = ({ effects }: DrawContext, name: string): Frame =>
  leaning(spriteOf(name), effects.bank);

/** How much of its last roll the plane has done, from 0 to 1. */
const rolled = ({ effects, time, world }: DrawContext): number =>
  Math.min(1, (time - effects.rolledAt) / (planeOf(world).trick.ticks ?? 1));

const paintedSprite = (context: DrawContext, name: string): Comp[] =>
  posedSprite(context, name, () => planeFrame(context, name));

/** What the player's plane and a wingman share. Components draw in the order listed. */
const planeComponents = (context: DrawContext, name: string): Comp[] => [
  draws(context, (_, { pos }) => drawMuzzleFlash(context, name, pos)),
  ...paintedSprite(context, livery(name, context.display.paint)),
  draws(context, (_, { pos }) => {
    drawAttachments(context, spriteOf(name), pos, 0, TURN / 2);
    drawBlink(context, name, pos);
  }),
];

const playerComponents = (context: DrawContext, { plane }: World["player"]): CompList<Comp> => [
  "player",
  context.k.pos(),
  context.k.z(Z.player),
  follows(context, () => (isFlying(context) ? context.plane : undefined)),
  context.k.scale(),
  // Seen from above, a rolling plane narrows to its edge and widens again, twice.
  everyFrame((self: GameObj) => {
    self.scale.x = Math.cos(TURN * rolled(context));
  }),
  ...planeComponents(context, plane),
  draws(context, ({ batch, world, time }, { pos }) => {
    if (world.player.shield) batch.sprite(looping(SHIELD, time, 4), pos.x, pos.y, tint(WHITE, 0.9));
  }),
];

const wingmanComponents = (context: DrawContext): CompList<Comp> => [
  "wingman",
  context.k.pos(),
  context.k.z(Z.wingmen),
  follows(context, (_, wingman: Mover) => (isFlying(context) ? interpolated(context, wingman) : undefined)),
  ...planeComponents(context, WINGMAN),
];

export const playerSpawners = (context: DrawContext): Comp[] => [
  spawner(
    context,
    ({ player }) => [player],
    ({ plane }) => livery(plane, context.display.paint),
    playerComponents,
  ),
  spawner(
    context,
    ({ player }) => player.wingmen,
    (_, index) => `${index} ${context.display.paint}`,
    wingmanComponents,
  ),
];

function drawMuzzleFlash(context: DrawContext, name: string, { x, y }: Point): void {
  const { batch, effects, time } = context;
  const sinceShot = time - effects.firedAt;
  if (sinceShot >= MUZZLE_TICKS) return;
  const [, , , , , noseToCentre] = planeFrame(context, name);
  const flash = through(MUZZLE, sinceShot / MUZZLE_TICKS);
  // Larger shots come from more guns, out along the wings.
  const guns = name === WINGMAN ? 0 : effects.shotSize;
  for (let gun = -guns; gun <= guns; gun++)
    batch.sprite(flash, x + gun * 6, y - noseToCentre + Math.abs(gun) * 4);
}

/** An invulnerable plane blinks bright instead of vanishing, so the player never loses sight of it. */
function drawBlink(context: DrawContext, name: string, { x, y }: Point): void {
  const { batch, time, world, display } = context;
  const { invulnerableTicks, deathbombTicks } = world.player;
  const frame = planeFrame(context, name);
  const blinks =
    invulnerableTicks > 0 &&
    rolled(context) === 1 &&
    (display.calm || Math.floor(time / BLINK_TICKS) % 2 === 0);
  if (deathbombTicks > 0) batch.sprite(frame, x, y, silhouette(RED, 0.8));
  else if (blinks) batch.sprite(frame, x, y, silhouette(CYAN, display.calm ? 0.4 : 0.6));
}

export function drawHitbox(context: DrawContext): void {
  const { batch, world, plane } = context;
  const isNear = ({ x, y }: Point): boolean =>
    Math.abs(x - plane.x) < DANGER_PX && Math.abs(y - plane.y) < DANGER_PX;
  const passesNear = (beam: Beam): boolean => {
    const { x: along, y: across } = seenFrom(beam, plane.x, plane.y);
    return along > -DANGER_PX && Math.abs(across) < DANGER_PX;
  };
  const inDanger = world.bullets.some(isNear) || world.enemies.some(isNear) || world.beams.some(passesNear);
  if (isFlying(context) && inDanger) batch.sprite(HITBOX, plane.x, plane.y);
}
