/** Pilots with the regular pilot's eye and hand, who each keep to one style of flying, for the Arms Race to answer. */
import { clamp, type Point, ticks, WIDTH, type World } from "../sim/internal.ts";
import { humanPilot, SKILLS, type Skill } from "./human.ts";
import type { Pilot } from "./pilot.ts";

/** The time that a sweeper takes from one side to the other. */
const SWEEP_TICKS = ticks(1.7);

/** Each moves the place that the pilot wants to be in. It still dodges wherever it must. */
const MANNERS = {
  left: ({ x, y }) => ({ x: Math.min(x, 64), y }),
  right: ({ x, y }) => ({ x: Math.max(x, WIDTH - 64), y }),
  high: ({ x }) => ({ x, y: 200 }),
  still: ({ x }) => ({ x: clamp(x, WIDTH / 2 - 12, WIDTH / 2 + 12), y: 360 }),
  sweeper: ({ y }, { tick }) => ({ x: Math.floor(tick / SWEEP_TICKS) % 2 ? 16 : WIDTH - 16, y }),
} satisfies Record<string, NonNullable<Skill["haunt"]>>;

export type Manner = keyof typeof MANNERS;

export const MANNER_NAMES = Object.keys(MANNERS) as Manner[];

/** `mannerIn` gives its style for each moment. It drops that to fight a boss, as nobody wins from a corner. */
export function mannerPilot(mannerIn: (world: World) => Manner, seed: number): Pilot {
  const haunt = (goal: Point, world: World): Point =>
    world.bossId === null ? MANNERS[mannerIn(world)](goal, world) : goal;
  return humanPilot({ ...SKILLS.regular, haunt }, seed);
}
