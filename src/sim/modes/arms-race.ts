import { advanceRound, beginRace, endsWithNemesis, paceRound, roundBriefing } from "../arms-race/rounds.ts";
import { raceWave, WAVES_A_ROUND } from "../arms-race/waves.ts";
import { campaignSkill } from "../director/levels.ts";
import type { World } from "../world.ts";
import type { ModeDefinition } from "./mode.ts";

/** The campaign's bosses were made for a plane with no upgrades. A nemesis has its round's armour already. */
const BOSS_HEALTH_A_ROUND = 0.28;

/** There is no mercy, so easy has shorter fights instead. */
const BOSS_HEALTH_ON_EASY = 0.7;

function bossHealth(world: World): number {
  const growth = endsWithNemesis(world) ? 1 : 1 + BOSS_HEALTH_A_ROUND * (world.stage - 1);
  return growth * (world.level === "easy" ? BOSS_HEALTH_ON_EASY : 1);
}

export const armsRace: ModeDefinition = {
  // Translators: A mode, in which the player and the enemy keep outdoing each other's weapons.
  title: "Arms Race",
  shortTitle: "Arms Race",
  summary: "You build a plane. They breed an answer.",
  icon: null,
  briefing: roundBriefing,
  endings: null,

  setUp: null,
  begin: beginRace,
  stages: "all",
  skipsWaves: false,
  composesWaves: true,
  waveCount: () => WAVES_A_ROUND,
  nextWave: raceWave,
  paceWaves: paceRound,
  advance: advanceRound,

  adapts: true,
  skill: campaignSkill,
  bossHealth,
  steadyKinds: false,
  mercy: false,
  continues: false,
  extraLives: false,
  medals: false,
  usesLastingMemory: false,

  updatesLastingMemory: true,
  boards: "level",
  kept: "main",
  shared: true,
  breeds: true,
  ghosts: false,
  practice: false,
  opensStages: "never",
};
