/**
 * How the director spares a player who struggles. The guns keep firing, but in slow motion, and a bullet must hit
 * squarely. Mercy runs from 0 to 1. An enemy keeps what it spawned with, and hands it to its bullets.
 */
import { modeOf } from "../game-content.ts";
import { sum } from "../math/lists.ts";
import { clamp, lerp } from "../math/scalar.ts";
import type { World } from "../world.ts";
import { LEVEL_RULES } from "./levels.ts";

/** Mercy begins below the first of these threats, and is full at the second. */
const THREATS = { none: 0.3, full: 0.08 };

/** Trust is whole while the lower score of dodging.ts is above the second of these, and gone below the first. */
const TRUST = [0.2, 0.5] as const;

/** What full mercy leaves of each. */
const AT_FULL = { tempo: 0.5, reload: 2 / 3, core: 1 / 3, hull: 0.7 };

/** The director has little left to ease for such a player, so it gives shields and lives. The samples span eight minutes. */
const STRUGGLING = { below: 0.14, samples: 96, trust: 0.7 };

export const isMerciful = (world: World): boolean => world.adaptive && modeOf(world).mercy;

/** How sure the director is that the player dodges, from 0 to 1. Easy takes it on trust. */
export function trustIn({ director: { dodging }, level }: World): number {
  const [none, whole] = TRUST;
  const score = Math.min(dodging.holdsCourse, dodging.staysPut);
  return level === "easy" ? 1 : clamp((score - none) / (whole - none), 0, 1);
}

/** The mercy of an enemy that spawns now. It is only for a player who dodges. */
export function mercyNow(world: World): number {
  if (!isMerciful(world)) return 0;
  const { none, full } = THREATS;
  return clamp((none - world.threat) / (none - full), 0, 1) * trustIn(world);
}

/** How fast time passes for a volley and its bullets. A pattern keeps its shape, so the sky is as full as ever. */
export const tempoOf = (mercy = 0): number => lerp(1, AT_FULL.tempo, mercy);

/** How fast a gun reloads. It slows by less than the bullets do, so no fewer are in the air. */
export const reloadOf = (mercy: number): number => lerp(1, AT_FULL.reload, mercy);

/** The share of a bullet's reach in which it hurts. Further out it is a near miss, so every gap is wider. */
export const coreOf = (mercy = 0): number => lerp(1, AT_FULL.core, mercy);

/** The same for the hull of a small plane that rams. */
export const hullShareOf = (mercy: number): number => lerp(1, AT_FULL.hull, mercy);

/** Whether a script that runs at this tempo takes a step on this tick. All that share a tempo step together. */
export const stepsNow = ({ tick }: World, tempo: number): boolean =>
  Math.floor(tick * tempo) > Math.floor((tick - 1) * tempo);

/** Whether the threat's mean is low over the last minutes, or over a run that is younger. One bad moment, which anyone has, is not enough. */
export function isStruggling(world: World): boolean {
  if (!isMerciful(world) || trustIn(world) < STRUGGLING.trust) return false;
  const lately = world.director.history.slice(-STRUGGLING.samples).map(({ threat }) => threat);
  return sum(lately) / lately.length < STRUGGLING.below;
}

const livesDown = ({ level, player }: World): number => LEVEL_RULES[level].lives - player.lives;

/** Whether the player is struggling, and has fewer lives than the level began with. */
export const isRecovering = (world: World): boolean => livesDown(world) > 0 && isStruggling(world);

/** Asked as a stage is cleared. Where nobody can count as struggling, the first stage always earns one. */
export function earnsSpareLife(world: World): boolean {
  const isFirst = world.stage === 1;
  const canStruggle = isMerciful(world) && LEVEL_RULES[world.level].low < STRUGGLING.below;
  if (canStruggle) return isFirst ? livesDown(world) > 0 : isRecovering(world);
  return isFirst || (livesDown(world) >= 2 && mercyNow(world) > 0);
}
