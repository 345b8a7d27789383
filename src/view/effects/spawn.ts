/** Spawns the visual effects for the events of a tick. */
import {
  approach,
  clamp,
  type GameEvent,
  isBoss,
  KEY_STEP,
  kindIn,
  MAX_POWER,
  type Point,
  type World,
} from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { bossOf, healthBarOf } from "../boss.ts";
import { CYAN, LIME, ORANGE, RED } from "../gl/paint.ts";
import { dropBomb } from "./bomb.ts";
import { destroyBoss, destroyEnemy, destroyPlayer, followBossBlast } from "./deaths.ts";
import { type Effects, justNow } from "./effects.ts";
import { explode, near, spark } from "./explosions.ts";
import { PICK_TICKS } from "./picks.ts";
import { leaveTrails } from "./trails.ts";
import { transform } from "./transformation.ts";
import { showTrick } from "./tricks.ts";
import { DISCHARGE_TICKS } from "./upgrades.ts";

const POP = spriteOf("pop").frames;
const MOST_POPS = 12;
const GRAZE = spriteOf("graze").frames;
const MOST_SPARKLES = 80;
/** How fast the player's plane leans, and the boss bar's trail shortens, in a tick. */
const BANK_STEP = 0.16;
const TRAIL_STEP = 0.002;

export function spawnEffects(effects: Effects, world: World): void {
  effects.now++;
  effects.scrollStep = world.scrollStep;
  for (const event of world.events) react(effects, world, event);
  leaveTrails(effects, world);
  followBossBlast(effects);

  const { player, bullets } = world;
  // A screen full of fire would flicker if it shook, by more than WCAG 2.3.1 allows.
  if (player.blast > 0) effects.screen.stopShake();
  effects.bank = approach(effects.bank, clamp(player.vx / KEY_STEP, -1, 1), BANK_STEP);
  effects.offers = world.offers;
  effects.bullets = bullets.slice(0, MOST_SPARKLES);
  for (const { id, phase, attack } of world.enemies) if (attack) effects.phases.set(id, phase);
  const boss = bossOf(world);
  effects.bossBarTrail = boss
    ? Math.max(healthBarOf(world, boss).left, effects.bossBarTrail - TRAIL_STEP)
    : 0;
}

function react(effects: Effects, world: World, event: GameEvent): void {
  const born = justNow(effects);
  switch (event.type) {
    case "shot":
      effects.firedAt = born;
      effects.shotSize = event.size;
      break;
    case "power":
      ring(effects, event, event.power === MAX_POWER ? 120 : 40, CYAN);
      break;
    case "trick":
      showTrick(effects, event);
      break;
    case "blast":
    case "zap":
      effects.discharges.add({ born, life: DISCHARGE_TICKS, ...event });
      break;
    case "hit":
      // A whole volley makes one spark.
      if (effects.hits.get(event.id) !== born) spark(effects, near(event, 2), born);
      effects.hits.set(event.id, born);
      break;
    case "deflect":
      spark(effects, event, born, 2);
      break;
    case "kill": {
      const kind = kindIn(world, event.kind);
      effects.hits.delete(event.id);
      // A boss's parts die with it, and its break-up sets them off in turn.
      if (kind.role === "part" && hasBossKill(world)) break;
      if (isBoss(kind)) destroyBoss(effects, kind, effects.phases.get(event.id) ?? 1, event);
      else destroyEnemy(effects, kind, event);
      break;
    }
    case "escape":
      effects.hits.delete(event.id);
      break;
    case "stageStart":
      effects.hits.clear();
      effects.phases.clear();
      break;
    case "phase":
      explode(effects, event, "large", born);
      ring(effects, event, 150, ORANGE);
      effects.screen.shake(4);
      effects.screen.flash(0.3);
      break;
    case "attack":
      effects.attackAt = born;
      break;
    case "transform": {
      const boss = world.enemies.find(({ id }) => id === event.id);
      if (boss) transform(effects, world, boss);
      break;
    }
    case "beam":
      effects.screen.shake(1);
      break;
    case "split":
      popWhereFired(effects, world.bullets.slice(-event.bullets));
      break;
    case "nearMiss":
      effects.blasts.add({ born, life: 14, x: event.x, y: event.y, frames: GRAZE });
      break;
    case "star":
      effects.blasts.add({ born, life: 10, ...near(event, 9), frames: GRAZE });
      break;
    case "starMissed":
      effects.starMissedAt = born;
      break;
    case "struck":
      ring(effects, event, 26, RED);
      effects.screen.shake(2);
      break;
    case "hurt":
      effects.hurtAt = born;
      explode(effects, event, "small", born);
      effects.screen.shake(4);
      break;
    case "shielded":
      ring(effects, event, 50, CYAN);
      break;
    case "death":
      destroyPlayer(effects, world);
      sweepBullets(effects);
      break;
    case "respawn":
      ring(effects, event, 50, CYAN);
      break;
    case "bomb":
      sweepBullets(effects);
      dropBomb(effects, world);
      break;
    case "upgrade":
      effects.picks.add({ born, life: PICK_TICKS, offers: effects.offers, taken: event });
      ring(effects, event, 70, CYAN);
      break;
    case "combination":
      ring(effects, event, 200, CYAN);
      break;
    case "extraLife":
      ring(effects, event, 120, LIME);
      break;
    case "pickup":
      ring(effects, event, 24, LIME);
      break;
    case "bonus":
      if (event.bonus === "feat") ring(effects, event, 60, CYAN);
      if (event.bonus === "cancel") sweepBullets(effects);
      if (event.bonus === "drivenOff") {
        explode(effects, event, "large", born);
        ring(effects, event, 150, ORANGE);
        effects.screen.shake(4);
      }
      break;
  }
}

const hasBossKill = (world: World): boolean =>
  world.events.some((event) => event.type === "kill" && isBoss(kindIn(world, event.kind)));

function ring(effects: Effects, { x, y }: Point, radius: number, colour: number): void {
  effects.rings.add({ born: justNow(effects), life: 14 + radius / 8, x, y, radius, colour });
}

/** Bullets that other bullets have just fired are last in the world's list, and have not moved yet. */
function popWhereFired(effects: Effects, fired: Point[]): void {
  const places = fired.filter(({ x, y }, index) => x !== fired[index - 1]?.x || y !== fired[index - 1]?.y);
  for (const { x, y } of places.slice(0, MOST_POPS))
    effects.blasts.add({ born: justNow(effects), life: 12, x, y, frames: POP });
}

function sweepBullets(effects: Effects): void {
  for (const { x, y } of effects.bullets.splice(0)) {
    effects.blasts.add({ born: justNow(effects), life: 24, x, y, frames: GRAZE, vy: -0.8, drag: 1 });
  }
}
