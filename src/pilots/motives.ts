/** Pilots with the expert's eye and hand, who differ only in what they fly for. */
import { ticks, WIDTH } from "../sim/internal.ts";
import { humanPilot, SKILLS } from "./human.ts";
import type { Pilot } from "./pilot.ts";

/** Goes anywhere for a star, and in good time. */
export const scorer = (seed: number): Pilot =>
  humanPilot({ ...SKILLS.expert, stars: { climb: 156, stray: WIDTH, lead: 3 } }, seed);

/** Keeps low, takes supplies and fights bosses, but chases neither small enemies nor stars. */
export const survivor = (seed: number): Pilot =>
  humanPilot({ ...SKILLS.expert, stars: { climb: 0, stray: 0, lead: 0 }, shy: true }, seed);

/** Plays as `honest` does, but holds its fire for the first seconds of each of a boss's attacks, to milk it. */
export const staller =
  (honest: Pilot, seconds: number): Pilot =>
  (world) => {
    const isMilking = world.enemies.some(({ attack }) => attack !== null && attack.age < ticks(seconds));
    return { ...honest(world), fire: !isMilking };
  };
