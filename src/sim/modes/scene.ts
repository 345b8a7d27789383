import { campaignSkill } from "../director/levels.ts";
import { createRng } from "../math/random.ts";
import { finish, paceByKills } from "../progress.ts";
import { launchWave } from "../waves/launch.ts";
import type { Wave } from "../waves/wave.ts";
import type { World } from "../world.ts";
import type { ModeDefinition } from "./mode.ts";
import { scriptedWaveCount, stageBriefing } from "./scripted.ts";

const sceneIn = (world: World): Wave => world.scene as Wave;

/** Nothing is left to come, to shoot, to rescue or to dodge, and the plane is not in the middle of being hit. */
const isOver = ({ progress, enemies, rescues, bullets, player }: World): boolean =>
  progress.arrivals.length + enemies.length + rescues.length + bullets.length === 0 &&
  player.deathbombTicks === 0 &&
  player.respawnTicks === 0;

export const scene: ModeDefinition = {
  title: "Scene",
  shortTitle: "Scene",
  summary: "One wave alone, as the lab and the test kit fly it.",
  icon: null,
  briefing: stageBriefing,
  endings: null,

  setUp: null,
  begin: null,
  stages: "one",
  skipsWaves: false,
  composesWaves: false,
  waveCount: scriptedWaveCount,
  nextWave: sceneIn,
  paceWaves: paceByKills,
  advance(world) {
    if (world.progress.wave === 0) {
      world.progress.wave = 1;
      launchWave(world, sceneIn(world), createRng(world.seed));
    } else if (isOver(world)) finish(world, "won");
  },

  adapts: true,
  skill: campaignSkill,
  bossHealth: null,
  steadyKinds: true,
  mercy: true,
  continues: false,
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
