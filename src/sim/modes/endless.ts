import { composeWave, WAVES_A_STAGE } from "../director/compose.ts";
import { stageIn } from "../game-content.ts";
import { pick, type Rng } from "../math/random.ts";
import { advanceStage, paceByKills } from "../progress.ts";
import type { Wave } from "../waves/wave.ts";
import type { World } from "../world.ts";
import type { ModeDefinition } from "./mode.ts";
import { midbossWave, stageBriefing } from "./scripted.ts";

const MIDBOSS_WAVE = 4;
const SET_PIECE_WAVE = 7;
/** It has no ceiling, so every run ends. */
const SKILL_A_STAGE = 0.16;

function nextWave(world: World, rng: Rng): Wave {
  const { midboss, waves } = stageIn(world);
  const { wave } = world.progress;
  if (midboss && wave === MIDBOSS_WAVE) return midbossWave(midboss);
  const setPieces = waves.filter(({ place }) => place?.title && place.landmark);
  return setPieces.length > 0 && wave === SET_PIECE_WAVE ? pick(rng, setPieces) : composeWave(world, rng);
}

export const endless: ModeDefinition = {
  title: "Endless",
  shortTitle: "Endless",
  summary: "Fresh waves, ever cleverer, until you fall.",
  icon: "graph",
  briefing: (world) => ({
    ...stageBriefing(world),
    text:
      world.stage === 1
        ? "Wave after wave, each one new, and no continues. Last as long as you can."
        : "Their pilots are cleverer now.",
  }),
  endings: null,

  setUp: null,
  stages: "unending",
  skipsWaves: false,
  composesWaves: true,
  waveCount: () => WAVES_A_STAGE,
  nextWave,
  paceWaves: paceByKills,
  advance: advanceStage,

  adapts: true,
  skill: ({ threat, stage }) => threat + SKILL_A_STAGE * (stage - 1),
  steadyKinds: false,
  mercy: false,
  continues: false,
  extraLives: true,
  medals: false,
  usesLastingMemory: true,

  updatesLastingMemory: false,
  boards: "level",
  kept: "main",
  shared: true,
  ghosts: false,
  practice: false,
  opensStages: "never",
};
