/** Records what the player does well or badly. Positive evidence raises the threat, negative lowers it, and both fade. */
import { atSkill } from "../ai/parameter.ts";
import { isBoss, isGrounded } from "../enemies/roles.ts";
import { perTick } from "../field.ts";
import { kindIn } from "../game-content.ts";
import type { Enemy, World } from "../world.ts";
import { LEVEL_RULES } from "./levels.ts";

const HIT = -1;
const SHIELDED_HIT = -0.4;
/** A hit counts for more in a plane with less health than this, and for less in one with more. */
const USUAL_HEALTH = 3;
const NEAR_MISS = 0.006;
const ESCAPE = -0.008;
const QUICK_KILL = 0.005;
const SLOW_KILL = -0.005;
const UNHURT_PER_SECOND = 0.045;

/** A kill is on time if it takes this long after the spawn, plus the time to wear the enemy down at this rate. */
const PAR_SECONDS = 2.5;
const PAR_DAMAGE_PER_SECOND = 10;

export function noteDamage({ director, player }: World): void {
  director.evidence.unhurt = 0;
  director.evidence.damage += ((player.shield ? SHIELDED_HIT : HIT) * USUAL_HEALTH) / player.maxHp;
}

export function noteNearMiss({ director }: World): void {
  director.evidence.nearMisses += NEAR_MISS;
}

export function noteEscape({ director }: World, { entered }: Enemy): void {
  if (entered) director.evidence.escapes += ESCAPE;
}

export function noteKill(world: World, enemy: Enemy): void {
  const { director } = world;
  const kind = kindIn(world, enemy.kind);
  // These spend their first seconds out of reach, so their age says little about the player.
  if (isBoss(kind) || isGrounded(kind)) return;
  const par = PAR_SECONDS + atSkill(kind.hp, enemy.skill) / PAR_DAMAGE_PER_SECOND;
  if (perTick(enemy.age) <= par) director.evidence.quickKills += QUICK_KILL;
  else director.evidence.slowKills += SLOW_KILL;
}

export function noteSurvival({ director, enemies, player, level }: World, seconds: number): void {
  if (enemies.length > 0 && player.respawnTicks === 0)
    director.evidence.unhurt += UNHURT_PER_SECOND * seconds * LEVEL_RULES[level].pressure;
}
