/** Pilots with a habit for the rival to find. Each flies as the regular pilot does until the rival gives it the cue. */
import {
  createRng,
  type Enemy,
  type Input,
  type Point,
  random,
  ticks,
  WIDTH,
  type World,
} from "../sim/internal.ts";
import { humanPilot, SKILLS } from "./human.ts";
import { type Pilot, stepTowards } from "./pilot.ts";

const { reaction, speed } = SKILLS.regular;
/** How often a pilot gives in to its habit. */
const STRENGTH = 0.9;

interface Habit {
  /** Whether the rival is showing the cue. The habit takes hold one reaction time after that begins. */
  cue(rival: Enemy): boolean;
  seconds: number;
  /** Changes the input. `start` is where the plane was at the cue. */
  bend(input: Input, world: World, rival: Enemy, start: Point): Input;
}

const towards = (input: Input, plane: Point, goal: Point): Input => {
  const { x, y } = stepTowards(plane, goal, speed);
  return { ...input, dx: x, dy: y };
};

/** Flies as it likes, but only on one side of `x`: -1 is the left. */
const keepingTo = (side: number, x: number, input: Input, plane: Point): Input =>
  side * (plane.x + input.dx - x) >= 0 ? input : towards(input, plane, { x, y: plane.y + input.dy });

/** How far a plane breaks from an aimed shot, in px. */
const BREAK = 16;

const breaks = (side: number): Habit => ({
  cue: ({ state }) => state === "shoot" || state.startsWith("cut"),
  seconds: 0.95,
  bend: (input, { player }, _rival, start) =>
    Math.abs(start.x + side * BREAK - WIDTH / 2) > WIDTH / 2 - BREAK
      ? input
      : keepingTo(side, start.x + side * BREAK, input, player),
});

export const HABITS = {
  "break left": breaks(-1),
  "break right": breaks(1),
  "sit on the left": {
    cue: ({ state }) => state === "stalk",
    seconds: 4,
    bend: (input, { player }) => keepingTo(-1, WIDTH / 3 - 4, input, player),
  },
  "rush in when I reload": {
    cue: ({ tell }) => tell === "tired",
    seconds: 1.1,
    bend: (input, { player }, { x, y }) => towards(input, player, { x, y: y + 100 }),
  },
  "bomb my barrages": {
    cue: ({ state }) => state === "barrage" || state === "feint",
    seconds: 0.8,
    bend: (input) => ({ ...input, bomb: true }),
  },
} satisfies Record<string, Habit>;

export type HabitName = keyof typeof HABITS;

/** The regular pilot, with one habit. */
export function habitPilot(name: HabitName, seed: number): Pilot {
  const { cue, seconds, bend }: Habit = HABITS[name];
  const honest = humanPilot(SKILLS.regular, seed);
  const rng = createRng(seed, name.length);
  let cued = false;
  let urges: { from: number; start: Point }[] = [];
  return (world) => {
    const input = honest(world);
    const { tick, player } = world;
    const rival = world.enemies.find(({ kind }) => kind === "rival");
    if (!rival) return input;
    if (cue(rival) && !cued && random(rng) < STRENGTH)
      urges.push({ from: tick + ticks(reaction), start: { x: player.x, y: player.y } });
    cued = cue(rival);
    urges = urges.filter(({ from }) => tick < from + ticks(seconds));
    const urge = urges.findLast(({ from }) => tick >= from);
    return urge ? bend(input, world, rival, urge.start) : input;
  };
}
