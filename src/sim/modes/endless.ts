import { contentIn } from "../game-content.ts";
import { armsRace } from "./arms-race.ts";
import type { ModeDefinition } from "./mode.ts";

/** For each round after those of an Arms Race. It has no ceiling, so every run ends. */
const SKILL_A_ROUND = 0.16;

export const endless: ModeDefinition = {
  ...armsRace,
  title: "Endless",
  shortTitle: "Endless",
  summary: "The Arms Race with no last round.",
  icon: "graph",

  setUp: (options) => ({ ...options, alert: 1 }),
  stages: "unending",
  skill: (world) =>
    armsRace.skill(world) + SKILL_A_ROUND * Math.max(0, world.stage - contentIn(world).stages.length),
};
