/** Every bomb clears the bullets and keeps the plane safe for a moment. What else it does depends on the plane. */
import { type Bomb, PLANE_RULES } from "../content/planes.ts";
import { missile } from "../content/weapons.ts";
import { damage } from "../enemies/damage.ts";
import { bodyOf, isBoss } from "../enemies/roles.ts";
import { ticks } from "../field.ts";
import { kindIn } from "../game-content.ts";
import { distance, length } from "../math/geometry.ts";
import { range, retain } from "../math/lists.ts";
import type { Enemy, Point, World } from "../world.ts";
import { isFitted } from "./loadout.ts";
import { isTarget } from "./shots.ts";
import { shoot } from "./weapons.ts";

export const BLAST_TICKS = ticks(0.9);
const SAFE_TICKS = ticks(2);
/** A bomb that lasts does its damage in pulses, this many ticks apart. */
const PULSE_TICKS = 6;

/** Reaches are in px, and damage is for each pulse or missile. */
const CARPET_DAMAGE = 45;
export const LANCE = { ticks: ticks(1.8), reach: 20, damage: 7 };
export const STAMPEDE = { ticks: ticks(3.5), reach: 34, damage: 30, bossDamage: 4 };
const SWARM = { ticks: ticks(1.5), damage: 3.5 };
const PAYBACK = { fewest: 12, most: 48, damage: 4 };
export const DOME = { ticks: ticks(6), reach: 48, damage: 2 };

interface Ordnance {
  /** How long it works for. */
  ticks: number;
  /** Runs before the bullets are cleared. */
  start?(world: World): void;
  update?(world: World): void;
  pulse?(world: World): void;
}

const ORDNANCE: Record<Bomb, Ordnance> = {
  carpet: {
    ticks: BLAST_TICKS,
    start(world) {
      for (const enemy of world.enemies) if (isTarget(enemy)) damage(world, enemy, CARPET_DAMAGE);
    },
  },

  lance: {
    ticks: LANCE.ticks,
    pulse(world) {
      const { x, y } = world.player;
      // The point of the beam that is nearest an enemy is level with it, unless it is behind the plane.
      for (const enemy of world.enemies) burn(world, enemy, { x, y: Math.min(y, enemy.y) }, LANCE);
    },
  },

  stampede: {
    ticks: STAMPEDE.ticks,
    start({ player }) {
      player.invulnerableTicks = Math.max(player.invulnerableTicks, STAMPEDE.ticks + SAFE_TICKS / 2);
    },
    pulse(world) {
      for (const enemy of world.enemies) {
        const amount = isBoss(kindIn(world, enemy.kind)) ? STAMPEDE.bossDamage : STAMPEDE.damage;
        burn(world, enemy, world.player, { reach: STAMPEDE.reach, damage: amount });
      }
    },
  },

  swarm: {
    ticks: SWARM.ticks,
    pulse(world) {
      const degrees = 30 + world.player.bomb.left;
      for (const aim of [-degrees, 0, degrees]) shoot(world, world.player, missile(aim), SWARM.damage);
    },
  },

  payback: {
    ticks: BLAST_TICKS,
    start(world) {
      const { bullets, player } = world;
      const count = Math.min(PAYBACK.most, Math.max(PAYBACK.fewest, bullets.length));
      for (const index of range(count)) {
        const from = bullets[Math.floor(index * Math.max(1, bullets.length / count))] ?? player;
        shoot(world, from, missile(((index % PAYBACK.fewest) - 5.5) * 12), PAYBACK.damage);
      }
    },
  },

  dome: {
    ticks: DOME.ticks,
    update({ bullets, player }) {
      retain(bullets, (bullet) => distance(bullet, player.bomb) > DOME.reach);
    },
    pulse(world) {
      for (const enemy of world.enemies) burn(world, enemy, world.player.bomb, DOME);
    },
  },
};

/** Damages an enemy whose hurtbox comes within reach of a point. */
function burn(world: World, enemy: Enemy, { x, y }: Point, heat: { reach: number; damage: number }): void {
  const { halfWidth, halfHeight } = bodyOf(kindIn(world, enemy.kind), enemy);
  const gap = {
    x: Math.max(0, Math.abs(enemy.x - x) - halfWidth),
    y: Math.max(0, Math.abs(enemy.y - y) - halfHeight),
  };
  if (isTarget(enemy) && length(gap.x, gap.y) <= heat.reach) damage(world, enemy, heat.damage);
}

export function updateBomb(world: World, pressed: boolean): void {
  const { player } = world;
  const ordnance = ORDNANCE[PLANE_RULES[player.plane].bomb.name];
  // It waits for the last tick in which a bomb still saves the plane.
  const failsafe = player.deathbombTicks === 1 && !player.shield && isFitted(player, "failsafe");
  if (player.blast > 0) {
    player.blast--;
    world.bullets.length = 0;
  } else if ((pressed || failsafe) && player.bombs > 0 && player.respawnTicks === 0) {
    player.bombs = pressed ? player.bombs - 1 : 0;
    drop(world, ordnance);
  }
  if (player.bomb.left === 0) return;
  ordnance.update?.(world);
  if (player.bomb.left % PULSE_TICKS === 0) ordnance.pulse?.(world);
  player.bomb.left--;
}

function drop(world: World, ordnance: Ordnance): void {
  const { player } = world;
  const { x, y } = player;
  player.blast = BLAST_TICKS;
  player.bomb = { left: ordnance.ticks, x, y };
  player.invulnerableTicks = Math.max(player.invulnerableTicks, SAFE_TICKS);
  player.deathbombTicks = 0;
  world.events.push({ type: "bomb", x, y });
  ordnance.start?.(world);
  world.bullets.length = 0;
}
