import { campaignSkill } from "../director/levels.ts";
import { remixWave } from "../director/remix.ts";
import { msg, msgTable } from "../message.ts";
import { advanceStage } from "../progress.ts";
import type { ModeDefinition } from "./mode.ts";
import { paceScripted, scriptedWave, scriptedWaveCount, stageBriefing } from "./scripted.ts";

/** The skill that enemies have over those of the campaign. */
const EXTRA_SKILL = 0.12;

export const loop: ModeDefinition = {
  // Translators: The campaign played again, and harder.
  title: "Second loop",
  shortTitle: "Loop 2",
  summary: "The campaign remixed, and cleverer.",
  icon: "chevrons",
  briefing: (world) => ({
    ...stageBriefing(world),
    heading: msg("LOOP 2, STAGE {stage}", { stage: world.stage }),
  }),
  endings: msgTable({
    continued:
      "The Overlord rebuilt its fortress and redrew every plan. It falls again, and again a spark slips away. It will only face a pilot who wins with no continue.",
    earned:
      "The Overlord redrew every plan, and still you took no continue. It had no time to slip away, and there is no third fortress. The squadron turns for home.",
  }),

  setUp: null,
  begin: null,
  stages: "all",
  skipsWaves: false,
  composesWaves: false,
  waveCount: scriptedWaveCount,
  nextWave: (world, rng) => remixWave(world, scriptedWave(world), rng),
  paceWaves: paceScripted,
  advance: advanceStage,

  adapts: true,
  skill: (world) => campaignSkill(world, EXTRA_SKILL),
  bossHealth: null,
  steadyKinds: false,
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
  opensStages: "never",
};
