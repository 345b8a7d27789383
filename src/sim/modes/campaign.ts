import { campaignSkill } from "../director/levels.ts";
import { advanceStage, paceByKills } from "../progress.ts";
import type { ModeDefinition } from "./mode.ts";
import { scriptedWave, scriptedWaveCount, stageBriefing } from "./scripted.ts";

export const campaign: ModeDefinition = {
  title: "Campaign",
  shortTitle: "Campaign",
  summary: "Every stage and its boss, with continues.",
  icon: "flag",
  briefing: stageBriefing,
  ending:
    "The Overlord learnt all your habits but one: you keep coming. Its fortress falls into the sea. The squadron turns for home.",

  setUp: null,
  stages: "all",
  skipsWaves: false,
  composesWaves: false,
  waveCount: scriptedWaveCount,
  nextWave: scriptedWave,
  paceWaves: paceByKills,
  advance: advanceStage,

  adapts: true,
  skill: campaignSkill,
  steadyKinds: true,
  mercy: true,
  continues: true,
  extraLives: true,
  medals: true,
  usesLastingMemory: true,

  updatesLastingMemory: true,
  boards: "level",
  kept: "main",
  shared: true,
  ghosts: false,
  practice: false,
  opensStages: "always",
};
