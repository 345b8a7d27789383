import { campaignSkill } from "../director/levels.ts";
import { msgTable } from "../message.ts";
import { advanceStage } from "../progress.ts";
import type { ModeDefinition } from "./mode.ts";
import { paceScripted, scriptedWave, scriptedWaveCount, stageBriefing } from "./scripted.ts";

export const campaign: ModeDefinition = {
  title: "Campaign",
  shortTitle: "Campaign",
  summary: "Every stage and its boss, with continues.",
  icon: "flag",
  briefing: stageBriefing,
  endings: msgTable({
    continued:
      "The fortress falls into the sea, but a spark slips away. It will only face a pilot who wins with no continue.",
    earned:
      "You took no continue, so the Overlord had no time to slip away. By dawn its light is out for good.",
  }),

  setUp: null,
  begin: null,
  stages: "all",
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
  extraLives: true,
  medals: true,
  usesLastingMemory: true,

  updatesLastingMemory: true,
  boards: "level",
  kept: "main",
  shared: true,
  breeds: false,
  ghosts: false,
  practice: false,
  opensStages: "always",
};
