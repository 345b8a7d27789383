import { campaignSkill } from "../director/levels.ts";
import { advanceStage } from "../progress.ts";
import type { ModeDefinition } from "./mode.ts";
import { paceScripted, scriptedWave, scriptedWaveCount, stageBriefing } from "./scripted.ts";

export const practice: ModeDefinition = {
  title: "Practice",
  shortTitle: "Practice",
  summary: "Any stage, boss or attack that you have reached.",
  icon: null,
  briefing: stageBriefing,
  endings: null,

  setUp: null,
  begin: null,
  stages: "one",
  skipsWaves: false,
  composesWaves: false,
  waveCount: scriptedWaveCount,
  nextWave: scriptedWave,
  paceWaves: paceScripted,
  advance: advanceStage,

  adapts: true,
  skill: campaignSkill,
  bossHealth: null,
  steadyKinds: true,
  mercy: true,
  continues: true,
  extraLives: false,
  medals: false,
  usesLastingMemory: true,

  updatesLastingMemory: false,
  boards: null,
  kept: "never",
  shared: false,
  breeds: false,
  ghosts: false,
  practice: true,
  opensStages: "never",
};
