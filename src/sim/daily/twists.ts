/** The Daily's twists. Each bends the rules at a few points of a tick, and keeps no state of its own. */

import { addBullet } from "../bullets/add.ts";
import type { KindName } from "../content/index.ts";
import { HEIGHT, PLAYER_BOUNDS, perTick, ticks, WIDTH } from "../field.ts";
import { distance, length } from "../math/geometry.ts";
import { retain } from "../math/lists.ts";
import { clamp } from "../math/scalar.ts";
import { cos, radians, sin } from "../math/trig.ts";
import type { Twist } from "../names.ts";
import { MAX_BOMBS } from "../player/pickups.ts";
import { fireWeapon } from "../player/weapons.ts";
import type { Squadron } from "../waves/wave.ts";
import type { Player, Point, Shot, World } from "../world.ts";

interface TwistRules {
  title: string;
  /** What the player is told before take-off. */
  rule: string;
  /** Multiplies the damage of the plane's shots. */
  firepower?: number;
  /** Squadrons that join every wave. `side` is lane 2 and lane 6 by turns. */
  joiners?(side: number): Squadron<KindName>[];
  refit?(player: Player): void;
  /** Where the plane is made to be, once it has been steered. */
  planeX?(world: World): number;
  mayFire?(world: World): boolean;
  /** Is given each shot as it is fired. */
  fired?(shot: Shot, world: World): void;
  /** Runs at the end of each tick. */
  update?(world: World): void;
}

/** Swings between -1 and 1, once in so many seconds. */
const swing = ({ tick }: World, seconds: number): number => sin((2 * Math.PI * tick) / ticks(seconds));

/** In px a second, to the right. It blows steadily, then backs quickly. */
export const windOf = (world: World): number => 45 * clamp(2 * swing(world, 14), -1, 1);

/** The sides of the way between the storms. They close in after the briefing, and stand off for the boss. */
export function corridorOf(world: World): { left: number; right: number } {
  const { phase, wave, elapsed } = world.progress;
  const eased = Math.min(1, elapsed / ticks(3));
  const closed = phase === "waves" ? (wave > 1 ? 1 : eased) : phase === "warning" ? 1 - eased : 0;
  const middle = WIDTH / 2 + 52 * closed * swing(world, 16);
  const half = WIDTH / 2 - 62 * closed;
  return { left: middle - half, right: middle + half };
}

export const RING_RADIUS = 46;

export const ringOf = (world: World): Point => ({
  x: WIDTH / 2 + 66 * swing(world, 13),
  y: HEIGHT - 110 + 50 * swing(world, 21),
});

export const LAMP_RADIUS = 140;
export const BOMB_REFILL_TICKS = ticks(8);

/** In px a second. Under it, a resting finger's tremble still counts as holding still. */
const STILL_SPEED = 25;
/** Nothing fires back or is drawn in from nearer than this, in px, as there would be no time to see it. */
const FAIR_DISTANCE = 70;

function addShot(world: World, shot: Shot, change: Partial<Shot>): void {
  world.shots.push({ ...shot, ...change, id: world.nextId++, pierced: [] });
}

export const TWIST_RULES: Record<Twist, TwistRules> = {
  crosswind: {
    title: "Crosswind",
    rule: "Gusts push your plane and bend your shots. Lean into them.",
    planeX: (world) => world.player.x + perTick(windOf(world)),
    update(world) {
      const push = perTick(windOf(world)) / 8;
      for (const shot of world.shots) shot.vx += push;
    },
  },

  narrows: {
    title: "Narrows",
    rule: "Storms close in on both sides until the boss. Follow the gap.",
    planeX(world) {
      const { left, right } = corridorOf(world);
      return clamp(world.player.x, left, right);
    },
  },

  blackout: {
    title: "Blackout",
    rule: "You see, and shoot, only as far as your lamp. Get close.",
    firepower: 1.5,
    update({ shots, player }) {
      retain(shots, (shot) => distance(shot, player) < LAMP_RADIUS);
    },
  },

  ring: {
    title: "Hot Ring",
    rule: "Your guns fire only inside the drifting ring, and hit harder.",
    firepower: 1.6,
    mayFire: (world) => distance(world.player, ringOf(world)) <= RING_RADIUS,
  },

  sniper: {
    title: "Sniper",
    rule: "Your guns fire only while you hold still, and hit twice as hard.",
    firepower: 2,
    mayFire: ({ playStyle }) => length(playStyle.vx, playStyle.vy) <= perTick(STILL_SPEED),
  },

  swivel: {
    title: "Swivel Guns",
    rule: "Your guns swing the way you fly. Sweep the sky with them.",
    firepower: 1.2,
    fired(shot, { playStyle }) {
      const angle = radians(clamp(22 * playStyle.vx, -55, 55));
      const { vx, vy } = shot;
      shot.vx = vx * cos(angle) - vy * sin(angle);
      shot.vy = vx * sin(angle) + vy * cos(angle);
    },
  },

  mirror: {
    title: "Mirror",
    rule: "Your reflection flies the other side, with half of your fire.",
    firepower: 0.6,
    fired: (shot, world) => addShot(world, shot, { x: WIDTH - shot.x, vx: -shot.vx }),
  },

  tailgun: {
    title: "Check Six",
    rule: "They come from behind too, and you have a tail gun. Keep off the bottom.",
    joiners: (side) => [
      { at: 1, enemy: "gnat", count: 4, formation: "column", lane: side, behind: true },
      { at: 6, enemy: "gnat", count: 3, spacing: 40, lane: 4, behind: true },
    ],
    fired: (shot, world) => addShot(world, shot, { y: 2 * world.player.y - shot.y, vy: -shot.vy }),
  },

  bombardier: {
    title: "Bombardier",
    rule: "Your guns are weak, but a new bomb comes every 8 seconds. Spend them.",
    firepower: 0.55,
    update({ tick, player, events }) {
      if (tick % BOMB_REFILL_TICKS !== 0 || player.bombs >= MAX_BOMBS || player.respawnTicks > 0) return;
      player.bombs++;
      events.push({ type: "pickup", supply: "bomb", x: player.x, y: player.y });
    },
  },

  glass: {
    title: "Glass Cannon",
    rule: "One hit costs a life, but you have two more and triple the fire.",
    firepower: 3,
    refit(player) {
      Object.assign(player, { hp: 1, maxHp: 1, lives: player.lives + 2 });
    },
  },

  revenge: {
    title: "Last Word",
    rule: "Whatever you shoot down fires back, unless you are close.",
    update(world) {
      const { player, progress, events } = world;
      for (const event of events) {
        if (event.type !== "kill" || progress.bossDown || distance(event, player) < FAIR_DISTANCE) continue;
        const { x, y, kind, id } = event;
        const share = perTick(85) / distance(event, player);
        const [vx, vy] = [(player.x - x) * share, (player.y - y) * share];
        addBullet(world, { x, y, vx, vy, shape: "small", by: kind, owner: id, grazed: false, script: null });
      }
    },
  },

  ricochet: {
    title: "Ricochet",
    rule: "Their bullets bounce off the sides, and so do your shots.",
    update({ bullets, shots }) {
      // One that flies nearly level would cross the screen for ever.
      for (const bullet of bullets) if (!bullet.script && bullet.vy > perTick(20)) bounce(bullet);
      shots.forEach(bounce);
    },
  },

  lodestone: {
    title: "Lodestone",
    rule: "Their bullets curve towards you. Draw them aside, then cut back.",
    update({ bullets, player }) {
      const pull = perTick(perTick(16));
      for (const bullet of bullets) {
        if (!bullet.script && player.y - bullet.y > FAIR_DISTANCE)
          bullet.vx += pull * Math.sign(player.x - bullet.x);
      }
    },
  },

  rammers: {
    title: "Red Tide",
    rule: "Rank after rank of red planes comes to ram you. Keep moving.",
    joiners: (side) =>
      [0.5, 4, 8].map((at, rank) => ({
        at,
        enemy: "gnat",
        count: 5,
        spacing: 34,
        lane: rank === 1 ? 4 : side,
        chaserShare: 1,
      })),
  },

  minefield: {
    title: "Minefield",
    rule: "Rows of mines drift down the sky. Shoot a gap, or thread one.",
    joiners: (side) => [
      { at: 0, enemy: "mine", count: 4, spacing: 44, lane: side },
      { at: 5.5, enemy: "mine", count: 5, spacing: 50, lane: 4 },
    ],
  },
};

function bounce(thing: { x: number; vx: number }): void {
  if ((thing.x < 2 && thing.vx < 0) || (thing.x > WIDTH - 2 && thing.vx > 0)) thing.vx = -thing.vx;
}

const NO_TWIST: Partial<TwistRules> = {};

export const twistOf = ({ twist }: World): Partial<TwistRules> => (twist ? TWIST_RULES[twist] : NO_TWIST);

export function pushPlane(world: World): void {
  const { player } = world;
  const wanted = twistOf(world).planeX?.(world);
  if (wanted === undefined || player.respawnTicks > 0) return;
  const x = clamp(wanted, PLAYER_BOUNDS.left, PLAYER_BOUNDS.right);
  player.vx += x - player.x;
  player.x = x;
}

export function fireWithTwist(world: World, trigger: boolean): void {
  const { mayFire, fired, firepower = 1 } = twistOf(world);
  const older = world.shots.length;
  fireWeapon(world, trigger && (mayFire?.(world) ?? true));
  if (!world.twist) return;
  for (const shot of world.shots.slice(older)) {
    shot.damage *= firepower;
    fired?.(shot, world);
  }
}
