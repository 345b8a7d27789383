/** Enemies and their parts, as game objects tagged `enemy`. */
import type { Comp, CompList } from "kaboom";
import type { Frame } from "../../../sprites/sprite.ts";
import {
  AIMERS,
  type Enemy,
  type EnemyKind,
  isBoss,
  isGrounded,
  kindIn,
  onField,
  type Point,
  type World,
} from "../../sim/internal.ts";
import { optionalSprite, spriteOf } from "../atlas.ts";
import { wearOf } from "../boss.ts";
import { draws, follows, interpolated, posedSprite, spawner } from "../components.ts";
import { type DrawContext, groundSlip } from "../context.ts";
import { facing, looping, still } from "../frames.ts";
import { glow, ORANGE, recolour, WHITE } from "../gl/paint.ts";
import { Z } from "../layers.ts";
import { appearanceOf } from "../looks.ts";
import { drawAttachments, drawTurret } from "./attachments.ts";
import { enemySprite, frameOf, presentBody, spriteNameOf, turnOf } from "./enemy-art.ts";

/** A hit adds light to a sprite, so its shape and markings still show. A boss, which is hit all the time, fades slowly. */
const HIT_GLOW = {
  craft: { colour: WHITE, strength: 0.27, ticks: 4 },
  boss: { colour: ORANGE, strength: 0.27, ticks: 24 },
};
/** No sprite reaches further than this from its centre, in px. */
const LARGEST = 100;
/** A turret that aims ahead is drawn as if its bullets flew at this speed, in px a second. */
const USUAL_BULLET_SPEED = 130;
const FLAME_TICKS = 4;
/** Where fires break out on a boss as its wear grows, as shares of its hurtbox. */
const FIRES = [
  { wear: 0.4, x: -0.25, y: -0.3 },
  { wear: 0.55, x: 0.55, y: 0.1 },
  { wear: 0.7, x: -0.6, y: 0.2 },
  { wear: 0.85, x: 0.15, y: 0.45 },
];
/** The order within one craft: its body, the parts mounted on it, then a boss's damage. */
const STACK = { body: 0, part: 0.25, damage: 0.5 };
/** Small enough that no id takes an enemy out of its layer. */
const Z_PER_ID = 2 ** -30;

const FLAME = spriteOf("flame");
const WRECK = still(spriteOf("wreck"));

export const isMounted = (enemy: Enemy): boolean => enemy.mount !== null;

const carrierOf = ({ enemies }: World, part: Enemy): Enemy | undefined =>
  enemies.find(({ id }) => id === part.parent);

/** Where an enemy is drawn, or nothing while it is out of sight. A part is placed from its carrier. */
export function locateEnemy(context: DrawContext, enemy: Enemy): Point | undefined {
  const { world } = context;
  if (enemy.mount !== null) {
    const carrier = carrierOf(world, enemy);
    const place = carrier && locateEnemy(context, carrier);
    const mount = carrier && presentBody(world, carrier).mounts[enemy.mount];
    return place && mount && { x: place.x + mount.x, y: place.y + mount.y };
  }
  if (!onField(enemy, LARGEST)) return undefined;
  const place = interpolated(context, enemy);
  if (isGrounded(kindIn(world, enemy.kind))) place.y -= groundSlip(context);
  return place;
}

function layerOf(kind: EnemyKind): number {
  if (isBoss(kind)) return Z.bosses;
  if (kind.layer === "air") return Z.aircraft;
  return kind.role === "obstacle" ? Z.obstacles : Z.groundUnits;
}

/** Within a layer, a newer enemy goes over an older one and all its parts. */
const zOf = (world: World, enemy: Enemy, stack: number): number =>
  layerOf(kindIn(world, enemy.kind)) + (enemy.id + stack) * Z_PER_ID;

/** The kind is part of it, since the lab can change one while its enemies fly. */
const looksOf = ({ world }: DrawContext, enemy: Enemy): unknown[] => [
  kindIn(world, enemy.kind),
  enemy.parent,
  spriteNameOf(world, enemy),
];

const idOf = ({ id }: Enemy): number => id;

function enemyComponents(context: DrawContext, enemy: Enemy): CompList<Comp> {
  const { k, world } = context;
  const kind = kindIn(world, enemy.kind);
  const carrier = isMounted(enemy) && carrierOf(world, enemy);
  const { sprite, colour, turret } = appearanceOf(kind);
  const paint = colour === undefined ? undefined : recolour(colour);
  const gun = optionalSprite(`${sprite}-gun`);
  const bodyName = spriteNameOf(world, enemy);
  const body = spriteOf(bodyName);
  const frameNow = (entity: Enemy): Frame => frameOf(context.world, entity, context.time, body);
  return [
    "enemy",
    ...(isBoss(kind) ? ["boss"] : kind.role === "part" ? ["part"] : []),
    k.pos(),
    k.z(carrier ? zOf(world, carrier, STACK.part) : zOf(world, enemy, STACK.body)),
    follows(context, locateEnemy),
    ...posedSprite(context, bodyName, frameNow),
    draws(context, ({ batch, world }, { entity, pos }) => {
      if (paint) batch.sprite(frameNow(entity), pos.x, pos.y, paint);
      if (gun) batch.sprite(facing(gun, entity.aim), pos.x, pos.y, paint);
      drawHit(context, entity, pos);
      if (turret) drawTurret(batch, turret, pos, AIMERS[turret.aim](entity, world, USUAL_BULLET_SPEED));
      if (!isBoss(kind)) drawAttachments(context, body, pos, turnOf(body, entity));
    }),
  ];
}

/** A boss's wrecked mounts, fires and rotors go over its parts, so they are an object of their own. */
const bossDamageComponents = (context: DrawContext, boss: Enemy): CompList<Comp> => [
  "boss-damage",
  context.k.pos(),
  context.k.z(zOf(context.world, boss, STACK.damage)),
  follows(context, locateEnemy),
  draws(context, ({ world }, { entity, pos }) => {
    drawDamage(context, entity, pos);
    const body = enemySprite(world, entity);
    drawAttachments(context, body, pos, turnOf(body, entity));
  }),
];

export const enemySpawners = (context: DrawContext): Comp[] => [
  spawner(context, ({ enemies }) => enemies, idOf, enemyComponents, looksOf),
  spawner(
    context,
    (world) => world.enemies.filter(({ kind }) => isBoss(kindIn(world, kind))),
    idOf,
    bossDamageComponents,
    looksOf,
  ),
];

function drawHit({ batch, world, effects, time }: DrawContext, enemy: Enemy, { x, y }: Point): void {
  const sinceHit = time - (effects.hits.get(enemy.id) ?? Number.NEGATIVE_INFINITY);
  const { colour, strength, ticks } = isBoss(kindIn(world, enemy.kind)) ? HIT_GLOW.boss : HIT_GLOW.craft;
  if (sinceHit >= ticks) return;
  const light = strength * (1 - sinceHit / ticks);
  batch.sprite(frameOf(world, enemy, time), x, y, glow(colour, light));
}

function drawDamage({ batch, world, time }: DrawContext, boss: Enemy, { x, y }: Point): void {
  const { mounts, halfWidth, halfHeight } = presentBody(world, boss);
  const parts = world.enemies.filter((other) => other.parent === boss.id);
  mounts.forEach((mount, index) => {
    if (parts.some((part) => part.mount === index)) return;
    batch.sprite(WRECK, x + mount.x, y + mount.y);
    batch.sprite(looping(FLAME, time + (index + 1) * 5, FLAME_TICKS), x + mount.x, y + mount.y - 3);
  });
  const wear = wearOf(world, boss);
  FIRES.forEach((fire, index) => {
    if (wear < fire.wear) return;
    const frame = looping(FLAME, time + (mounts.length + index) * 5, FLAME_TICKS);
    batch.sprite(frame, x + Math.round(fire.x * halfWidth), y + Math.round(fire.y * halfHeight));
  });
}
