/** Spawns the visual effects for the events of a tick. */
import {
  approach,
  type Bonus,
  clamp,
  type GameEvent,
  isBoss,
  isTruce,
  KEY_STEP,
  kindIn,
  MAX_POWER,
  type Point,
  type Supply,
  ticks,
  type World,
} from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { bossOf, healthBarOf } from "../boss.ts";
import { CYAN, GOLD, GREEN, ORANGE, RED, SILVER, WHITE } from "../gl/paint.ts";
import { dropBomb } from "./bomb.ts";
import { destroyBoss, destroyEnemy, destroyPlayer, followBossBlast } from "./deaths.ts";
import { type Effects, justNow } from "./effects.ts";
import { explode, near, spark } from "./explosions.ts";
import { addStamp } from "./feats.ts";
import { addLabel } from "./labels.ts";
import { addFormed, PICK_TICKS } from "./picks.ts";
import { leaveTrails } from "./trails.ts";
import { transform } from "./transformation.ts";
import { showTrick } from "./tricks.ts";
import { DISCHARGE_TICKS } from "./upgrades.ts";

const SUPPLY_NAMES: Partial<Record<Supply, string>> = { bomb: "BOMB +1" };
const BONUS_NAMES: Record<Bonus, string> = {
  formation: "FORMATION",
  outwitted: "OUTWITTED",
  surplus: "SURPLUS",
  cancel: "CLEARED",
  swift: "SWIFT",
  flawless: "FLAWLESS",
  outfoxed: "OUTFOXED",
  drivenOff: "DRIVEN OFF",
};
/** The bonuses that are too large for a label. */
const AWARDS: Partial<Record<Bonus, { row: number; colour: number }>> = {
  swift: { row: 0, colour: CYAN },
  flawless: { row: 1, colour: GREEN },
  outfoxed: { row: 0, colour: GOLD },
  drivenOff: { row: 1, colour: CYAN },
};
const AWARD_TICKS = ticks(1.9);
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
      ring(effects, event, event.power === MAX_POWER ? 120 : 40, GOLD);
      label(effects, event, event.power === MAX_POWER ? "FULL POWER" : `POWER ${event.power}`, GOLD);
      break;
    case "trick":
      showTrick(effects, event);
      break;
    case "blast":
    case "zap":
      effects.discharges.add({ born, life: DISCHARGE_TICKS, ...event });
      break;
    case "hit":
      effects.hits.set(event.id, born);
      spark(effects, near(event, 2), born);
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
      if (event.points > 0)
        label(effects, event, String(event.points), world.chain.multiplier > 1 ? GOLD : WHITE, 36);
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
    case "setPiece":
      effects.setPiece = { born, title: event.title.toUpperCase(), hint: event.hint.toUpperCase() };
      break;
    case "medal":
      // The tally card shows those that come with the boss.
      if (world.progress.phase !== "tally") effects.medal = { born, name: event.medal };
      break;
    case "radio":
      if ("id" in event) effects.radio = { ...event, born };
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
      if (event.points > 0) label(effects, event, String(event.points), CYAN, 24);
      break;
    case "star":
      effects.blasts.add({ born, life: 10, ...near(event, 9), frames: GRAZE });
      break;
    case "starMissed":
      effects.starMissedAt = born;
      break;
    case "multiplier":
      label(effects, { x: world.player.x, y: world.player.y - 22 }, `CHAIN X${event.multiplier}`, GOLD);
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
      label(effects, event, "SHIELD DOWN", SILVER);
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
      addFormed(effects.formed, born, event.name);
      ring(effects, event, 200, GOLD);
      break;
    case "extraLife":
      label(effects, event, "EXTRA LIFE", GREEN, 120);
      break;
    case "pickup":
      ring(effects, event, 24, GREEN);
      // Power has an event of its own, as a pickup may come when the guns can take no more.
      if (event.supply === "power") break;
      label(effects, { x: event.x, y: event.y - 14 }, SUPPLY_NAMES[event.supply] ?? event.supply, GREEN);
      break;
    case "bonus": {
      if (event.bonus === "feat") {
        const { x, y, title, points } = event;
        addStamp(effects.stamps, { born, x, y, title: title.toUpperCase(), points: `+${points}` });
        ring(effects, event, 60, GOLD);
        break;
      }
      const text = `${BONUS_NAMES[event.bonus]} ${event.points}`;
      const award = AWARDS[event.bonus];
      if (event.bonus === "cancel") sweepBullets(effects);
      if (event.bonus === "drivenOff") {
        explode(effects, event, "large", born);
        ring(effects, event, 150, ORANGE);
        effects.screen.shake(4);
        // A truce has its own words, which this would lie over.
        if (isTruce(world)) break;
      }
      if (award) effects.awards.add({ born, life: AWARD_TICKS, text, ...award });
      else label(effects, { x: event.x, y: event.y + 10 }, text, CYAN);
      break;
    }
  }
}

const hasBossKill = (world: World): boolean =>
  world.events.some((event) => event.type === "kill" && isBoss(kindIn(world, event.kind)));

function label(effects: Effects, { x, y }: Point, text: string, colour: number, life = 60): void {
  addLabel(effects.labels, { born: justNow(effects), life, x, y: y - 8, text: text.toUpperCase(), colour });
}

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
