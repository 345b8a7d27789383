/**
 * A Daily goes by the clock: no wave comes sooner for fast killing, or later for slow. Its waves alone take two minutes,
 * and its boss is called off in time to end within five. That also keeps a ghost among the same enemies as the player.
 */

import { dismiss } from "../ai/steering.ts";
import { dailyOf, dateOfSeed } from "../daily/day.ts";
import { TWIST_RULES, type Twist } from "../daily/twists/index.ts";
import { composeWave, WAVE_SECONDS } from "../director/compose.ts";
import { campaignSkill } from "../director/levels.ts";
import { letEscape } from "../enemies/damage.ts";
import { ticks } from "../field.ts";
import { msg } from "../message.ts";
import { advanceStage } from "../progress.ts";
import type { World } from "../world.ts";
import type { ModeDefinition } from "./mode.ts";
import { stageBriefing } from "./scripted.ts";

/** A later stage has cleverer enemies and a harder boss, so each after the middle one has less threat, and each before it more. */
const STAGE_EASING = { middle: 3, threat: 0.03 };
const WAVES = 10;
/** When the boss is told to leave, and when it is gone whether it has left or not. */
const BOSS_TICKS = { leaves: ticks(120), gone: ticks(135) };

/** It is rounded to hundredths, as it is stored with every run. */
function threatOf(twist: Twist, stage: number): number {
  const threat = TWIST_RULES[twist].threat - STAGE_EASING.threat * (stage - STAGE_EASING.middle);
  return Math.round(100 * threat) / 100;
}

function callOffBoss(world: World): void {
  const { phase, elapsed } = world.progress;
  if (phase !== "boss" || elapsed < BOSS_TICKS.leaves) return;
  const boss = world.enemies.find(({ id }) => id === world.bossId);
  if (boss && elapsed < BOSS_TICKS.gone) dismiss(boss);
  else if (boss) letEscape(world, boss);
}

export const daily: ModeDefinition = {
  title: "Daily",
  shortTitle: "Daily",
  summary: "One battle a day, the same for everyone.",
  icon: null,
  briefing(world) {
    if (!world.twist) return stageBriefing(world);
    const { title, rule } = TWIST_RULES[world.twist];
    return { heading: msg("DAILY {date}", { date: dateOfSeed(world.seed) }), title, text: rule };
  },
  endings: null,

  setUp(options) {
    if (options.twist !== undefined) return options;
    const { twist, plane, stage } = dailyOf(options.seed);
    return {
      threat: threatOf(twist, stage),
      ...options,
      twist,
      plane,
      modules: [],
      stage: options.stage ?? stage,
    };
  },
  begin: null,
  stages: "one",
  skipsWaves: false,
  composesWaves: true,
  waveCount: () => WAVES,
  nextWave: composeWave,
  paceWaves: ({ progress: { wave, waves, elapsed, arrivals } }) =>
    wave === 0 || (elapsed >= ticks(WAVE_SECONDS) && (wave < waves || arrivals.length === 0)),
  advance(world) {
    advanceStage(world);
    callOffBoss(world);
  },

  adapts: false,
  skill: campaignSkill,
  bossHealth: null,
  steadyKinds: true,
  mercy: false,
  continues: false,
  extraLives: false,
  medals: false,
  usesLastingMemory: false,

  updatesLastingMemory: false,
  boards: "date",
  kept: "main",
  shared: true,
  breeds: false,
  ghosts: true,
  practice: false,
  opensStages: "never",
};
