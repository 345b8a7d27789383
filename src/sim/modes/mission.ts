import { campaignSkill } from "../director/levels.ts";
import { advanceStage } from "../progress.ts";
import type { ModeDefinition } from "./mode.ts";
import { paceScripted, scriptedWave, scriptedWaveCount, stageBriefing } from "./scripted.ts";

export const mission: ModeDefinition = {
  title: "Mission",
  shortTitle: "Mission",
  summary: "One stage, for its medals.",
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
  continues: false,
  extraLives: false,
  medals: true,
  usesLastingMemory: true,

  updatesLastingMemory: true,
  boards: "stage",
  kept: "side",
  shared: true,
  breeds: false,
  ghosts: true,
  practice: false,
  opensStages: "inOrder",
};
