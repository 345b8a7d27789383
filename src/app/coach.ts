/** Teaches a first run by play: one lesson at a time, each when the thing that it is about is on screen. */
import { distance, isSupply, onField, START, ticks, type World } from "../sim/internal.ts";

export type Lesson = "steer" | "guns" | "supplies" | "chasers" | "hitbox" | "bomb";

interface Plan {
  lesson: Lesson;
  isDue(world: World, taught: Set<Lesson>): boolean;
  /** It ends when this holds, or after `seconds`. */
  isLearnt?(world: World): boolean;
  seconds: number;
}

/** How far the plane must be flown to show that steering is understood, in px. */
const STEERED = 30;
/** However fast it is learnt, a lesson stays long enough to be read. */
const READING_TICKS = ticks(1.5);
const GAP_TICKS = ticks(0.5);

const PLANS: Plan[] = [
  {
    lesson: "steer",
    isDue: () => true,
    isLearnt: ({ player }) => distance(player, START) > STEERED,
    seconds: 12,
  },
  { lesson: "guns", isDue: ({ enemies }) => enemies.some((enemy) => onField(enemy)), seconds: 2.5 },
  {
    lesson: "supplies",
    isDue: ({ pickups }) => pickups.some(isSupply),
    isLearnt: ({ pickups }) => !pickups.some(isSupply),
    seconds: 3,
  },
  {
    lesson: "chasers",
    isDue: ({ enemies }) => enemies.some((enemy) => enemy.flagged && onField(enemy)),
    seconds: 3,
  },
  { lesson: "hitbox", isDue: ({ bullets }) => bullets.length > 0, seconds: 4 },
  {
    lesson: "bomb",
    isDue: ({ player }, taught) => taught.has("hitbox") && player.bombs > 0,
    isLearnt: ({ player }) => player.blast > 0,
    seconds: 4,
  },
];

export interface Coach {
  /** Call after every tick, for the lesson to show. */
  watch(world: World): Lesson | undefined;
  /** Whether the last lesson has been given. */
  readonly done: boolean;
}

export function createCoach(): Coach {
  const taught = new Set<Lesson>();
  let current: Plan | undefined;
  let age = GAP_TICKS;
  return {
    watch(world): Lesson | undefined {
      age++;
      if (current && (age >= ticks(current.seconds) || (age >= READING_TICKS && current.isLearnt?.(world)))) {
        taught.add(current.lesson);
        current = undefined;
        age = 0;
      } else if (!current && age >= GAP_TICKS) {
        current = PLANS.find(({ lesson, isDue }) => !taught.has(lesson) && isDue(world, taught));
        if (current) age = 0;
      }
      return current?.lesson;
    },
    get done(): boolean {
      return taught.has("bomb");
    },
  };
}
