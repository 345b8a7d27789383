/** Pilots for the rival to read: the regular pilot with one habit, strong or mild, and one that tosses a coin for everything. */
import {
  between,
  clamp,
  createRng,
  type Enemy,
  PLAYER_BOUNDS,
  type Rng,
  random,
  ticks,
  WIDTH,
  type World,
} from "../sim/internal.ts";
import { humanPilot, SKILLS } from "./human.ts";
import type { Pilot } from "./pilot.ts";
import type { Span } from "./plan.ts";
import { planner, type Style } from "./styles.ts";

/** How often a pilot gives in to its habit. */
const STRONG = 0.9;
export const MILD = 0.65;

/** How a habit bends the pilot's flying, for a while. It still dodges as well as it can inside these limits. */
interface Urge {
  seconds: number;
  /** The stretch in which it seeks its targets, and the height at which it does. */
  seat?: Span;
  height?: number;
  /** The stretch that it will not leave, even to dodge. */
  corridor?: Span;
  bomb?: boolean;
}

interface Choice {
  /** Whether the pilot gives in to its habit this time. */
  givesIn: boolean;
  /** The side that it broke to last: -1 is the left. */
  last: { side: number };
  rng: Rng;
}

/** Gives an urge if the pilot has a choice to make. It is asked again once that urge has passed. */
type Habit = (world: World, choice: Choice) => Urge | undefined;

/** How far a plane breaks from a shot, in px, and how long before the shot would hit that it is noticed. */
const BREAK = 16;
const NOTICE_TICKS = ticks(0.9);

const isShotAt = ({ bullets, player }: World): boolean =>
  bullets.some(({ x, y, vx, vy }) => {
    const due = (player.y - y) / vy;
    return vy > 0 && due > 0 && due < NOTICE_TICKS && Math.abs(x + vx * due - player.x) < BREAK / 2;
  });

const breaks =
  (favoured: (lastSide: number) => number): Habit =>
  (world, { givesIn, last }) => {
    const { x } = world.player;
    if (Math.abs(x - WIDTH / 2) > WIDTH / 2 - 2 * BREAK || !isShotAt(world)) return undefined;
    last.side = favoured(last.side) * (givesIn ? 1 : -1);
    const corridor = last.side < 0 ? { left: 0, right: x - BREAK } : { left: x + BREAK, right: WIDTH };
    return { seconds: 0.7, corridor };
  };

/** A seat stops short of its third's inner edges by this many px, so that a small dodge does not leave it. */
const INSET = 12;

const thirds = (first: number, last = first): Span => ({
  left: (first * WIDTH) / 3 + INSET,
  right: ((last + 1) * WIDTH) / 3 - INSET,
});

const sits =
  (favoured: Span, otherwise: Span): Habit =>
  (_world, { givesIn, rng }) => ({ seconds: between(rng, 2, 4), seat: givesIn ? favoured : otherwise });

const fliesAt =
  (height: number): Habit =>
  (_world, { givesIn, rng }) => ({ seconds: between(rng, 2, 4), height: givesIn ? height : undefined });

/** A habit that answers a move of the rival's, as that move begins. */
const answers =
  (isCue: (rival: Enemy) => boolean, urge: (rival: Enemy) => Urge): Habit =>
  ({ enemies }, { givesIn }) => {
    const rival = enemies.find(({ kind }) => kind === "rival");
    return givesIn && rival?.stateAge === 1 && isCue(rival) ? urge(rival) : undefined;
  };

export const HABITS = {
  "break left": breaks(() => -1),
  "break right": breaks(() => 1),
  alternate: breaks((lastSide) => -lastSide),
  "sit on the left": sits(thirds(0), thirds(1, 2)),
  "sit on the right": sits(thirds(2), thirds(0, 1)),
  "fly high": fliesAt(230),
  "hug the bottom": fliesAt(PLAYER_BOUNDS.bottom),
  "rush in": answers(
    ({ state }) => state === "reload" || state === "lure",
    ({ x, y }) => ({ seconds: 1.1, seat: { left: x, right: x }, height: y + 90 }),
  ),
  "bomb barrages": answers(
    ({ state }) => state === "barrage" || state === "feint",
    () => ({ seconds: 0.8, bomb: true }),
  ),
} satisfies Record<string, Habit>;

export type HabitName = keyof typeof HABITS;

/** The regular pilot, bent by habits. An urge takes hold one reaction time after its cue. */
function bentPilot(habits: Habit[], strength: number, seed: number): Pilot {
  const rng = createRng(seed, habits.length, Math.round(100 * strength));
  const last = { side: 1 };
  const nextChoices = habits.map(() => 0);
  let urges: { from: number; until: number; urge: Urge }[] = [];
  let now: Partial<Urge> = {};

  const style: Style = (view) => {
    const { seat = { left: 0, right: WIDTH }, height = view.goal.y, corridor = view.corridor } = now;
    return planner({ ...view, corridor, goal: { x: clamp(view.goal.x, seat.left, seat.right), y: height } });
  };
  const honest = humanPilot({ ...SKILLS.regular, style }, seed);

  return (world) => {
    const { tick } = world;
    habits.forEach((habit, index) => {
      const urge =
        tick >= (nextChoices[index] as number) &&
        habit(world, { givesIn: random(rng) < strength, last, rng });
      if (!urge) return;
      const from = tick + ticks(SKILLS.regular.reaction);
      urges.push({ from, until: from + ticks(urge.seconds), urge });
      // A break is finished before the next shot is looked at.
      nextChoices[index] = (urge.corridor ? from : tick) + ticks(urge.seconds);
    });
    urges = urges.filter(({ until }) => tick < until);
    now = Object.assign({}, ...urges.filter(({ from }) => tick >= from).map(({ urge }) => urge));
    const input = honest(world);
    return now.bomb ? { ...input, bomb: true } : input;
  };
}

/** The regular pilot with one habit. Given a function, it has whichever habit that names at the time. */
export function habitPilot(
  name: HabitName | ((world: World) => HabitName),
  seed: number,
  strength = STRONG,
): Pilot {
  const habit: Habit = (world, choice) =>
    HABITS[typeof name === "string" ? name : name(world)](world, choice);
  return bentPilot([habit], strength, seed);
}

const wanders: Habit = (_world, { rng }) => {
  const x = between(rng, INSET, WIDTH - INSET);
  return { seconds: between(rng, 1, 2), seat: { left: x, right: x }, height: between(rng, 230, 386) };
};

/** It flies to places picked at random, whatever is there, and breaks to either side on the toss of a coin. */
export const randomPilot = (seed: number): Pilot => bentPilot([wanders, HABITS["break left"]], 0.5, seed);
