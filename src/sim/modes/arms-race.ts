import { advanceRound, beginRace, paceRound, roundBriefing } from "../arms-race/rounds.ts";
import { raceWave, WAVES_A_ROUND } from "../arms-race/waves.ts";
import { campaignSkill } from "../director/levels.ts";
import type { ModeDefinition } from "./mode.ts";

export const armsRace: ModeDefinition = {
  title: "Arms Race",
  shortTitle: "Arms Race",
  summary: "You build a plane. They breed an answer.",
  icon: "chevrons",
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
  ghosts: false,
  practice: false,
  opensStages: "never",
};
