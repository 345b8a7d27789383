import { campaignSkill } from "../director/levels.ts";
import { stageIn } from "../game-content.ts";
import { advanceStage, paceByKills } from "../progress.ts";
import type { ModeDefinition } from "./mode.ts";
import { midbossWave, stageBriefing } from "./scripted.ts";

export const rush: ModeDefinition = {
  title: "Boss Rush",
  shortTitle: "Boss Rush",
  summary: "Every boss in a row, with no continues.",
  icon: "cup",
  briefing: (world) => ({
    ...stageBriefing(world),
    text:
      world.stage === 1
        ? "Every boss, one after another, with no continues."
        : "Rearmed and repaired. Here come the next two.",
  }),
  endings: null,

  setUp: null,
  begin: null,
  stages: "all",
  skipsWaves: true,
  composesWaves: false,
  waveCount: ({ midboss }) => (midboss ? 1 : 0),
  nextWave: (world) => midbossWave(stageIn(world).midboss as string),
  paceWaves: paceByKills,
  advance: advanceStage,

  adapts: true,
  skill: campaignSkill,
  bossHealth: null,
  steadyKinds: true,
  mercy: true,
  continues: false,
  extraLives: false,
  medals: false,
  usesLastingMemory: true,

  updatesLastingMemory: true,
  boards: "level",
  kept: "main",
  shared: true,
  breeds: false,
  ghosts: false,
  practice: false,
  opensStages: "never",
};
