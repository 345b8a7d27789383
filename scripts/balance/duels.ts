/** The rival's duels, as they go in whole campaigns on normal. */
import { type HabitName, habitPilot, MILD, randomPilot } from "../../src/pilots/habits.ts";
import { createPilot, type Pilot } from "../../src/pilots/index.ts";
import { type LadderName, ladderPilot, RUNG_NAMES, STYLE_NAMES } from "../../src/pilots/ladder.ts";
import { TOPIC_NAMES, TOPICS, type Topic } from "../../src/sim/content/rival/file.ts";
import { forecastBreak } from "../../src/sim/content/rival/forecast.ts";
import {
  burnRivalFile,
  type ClaimName,
  copyWorld,
  createWorld,
  duelNotes,
  LEAVE,
  MAX_POWER,
  perTick,
  type RivalFile,
  STAGES,
  step,
  type World,
} from "../../src/sim/internal.ts";
import { createReferee } from "./referee.ts";

export interface Duel {
  /** Until she was beaten, or turned to leave. */
  seconds: number;
  endedAt: number;
  /** How often her fire struck the plane. */
  strikes: number;
  beaten: boolean;
  /** Her guesses. */
  right: number;
  wrong: number;
  /** All that the pilot scored meanwhile. */
  points: number;
  claims: { claim: ClaimName; tick: number }[];
}

type Watcher = (world: World) => void;

const isRival = ({ kind }: { kind: string }): boolean => kind === "rival";

function flyUntil(isDone: (world: World) => boolean, world: World, pilot: Pilot, watch?: Watcher): void {
  while (world.status === "playing" && !isDone(world)) {
    step(world, pilot(world));
    watch?.(world);
  }
}

const isDuelling = ({ enemies }: World): boolean => enemies.some(isRival);

/** Flies on to the end of the next duel. */
export function nextDuel(world: World, pilot: Pilot, watch?: Watcher): Duel {
  flyUntil(isDuelling, world, pilot, watch);
  const { score, enemies } = world;
  const rival = enemies.find(isRival);
  const duel = { seconds: 0, strikes: 0, beaten: false, claims: [] as Duel["claims"] };
  flyUntil(
    (now) => !isDuelling(now),
    world,
    pilot,
    () => {
      watch?.(world);
      if (rival?.state !== LEAVE) duel.seconds += perTick(1);
      for (const event of world.events) {
        if (event.type === "struck" && event.by === "rival") duel.strikes++;
        if (event.type === "kill" && isRival(event)) duel.beaten = true;
        if (event.type === "bonus" && event.bonus === "drivenOff") duel.beaten = true;
        if (event.type === "radio" && event.speaker === "vixen" && event.claim)
          duel.claims.push({ claim: event.claim as ClaimName, tick: world.tick });
      }
    },
  );
  const { right, wrong } = rival ? duelNotes.get(rival) : duelNotes.initial;
  return {
    ...duel,
    right,
    wrong,
    endedAt: world.tick,
    points: world.score - score,
  };
}

export const DUELS = STAGES.flatMap(({ waves }, index) =>
  waves
    .filter(({ squadrons }) => squadrons[0]?.enemy === "rival")
    .map((scene) => ({ stage: index + 1, scene })),
);

/** The duels with nothing between them, at a fixed threat and full power. Each is given the file that the last one left. */
function backToBack(makePilot: () => Pilot, seed: number, file?: Partial<RivalFile>): Duel[] {
  let rival = file;
  return DUELS.map((duel) => {
    const world = createWorld({ ...duel, seed, level: "normal", adaptive: false, rival });
    Object.assign(world.player, { lives: 99, power: MAX_POWER });
    rival = world.rival;
    return nextDuel(world, makePilot());
  });
}

/** Lives are unlimited, so that every run reaches the last duel. */
function campaign(seed: number): World {
  const world = createWorld({ seed, level: "normal" });
  world.player.lives = 99;
  return world;
}

/** For each topic, what she predicted of each choice before it was made, and what was chosen. */
export type Forecasts = Record<Topic, { predicted: string; chosen: string }>;

/** Asking her takes longer than flying, so she is asked about one choice in so many. */
const ASKED_EVERY = 2;

function forecaster(forecasts: Forecasts, start: World): Watcher {
  const before = { ...start.rival };
  let [x, choices] = [0, 0];
  return ({ rival, watch }) => {
    for (const topic of TOPIC_NAMES) {
      if (rival[topic] === before[topic] || ++choices % ASKED_EVERY !== 0) continue;
      const [, cue, chosen] = /([a-z]?)([A-Z])$/.exec(rival[topic]) ?? [];
      const broke = (): string => (forecastBreak(before, x).side < 0 ? "L" : "R");
      forecasts[topic].predicted +=
        topic === "dodge" ? broke() : TOPICS[topic].predict(before[topic], cue).outcome;
      forecasts[topic].chosen += chosen;
    }
    Object.assign(before, rival);
    x = watch.trials.dodge?.x ?? x;
  };
}

export interface Campaign {
  pilot: string;
  duels: Duel[];
  /** Whether each claim held from when it was made to the end of the next duel, or of the campaign. */
  verdicts: { claim: ClaimName; holds: boolean | undefined }[];
  forecasts: Forecasts;
}

/** `afterSecond` is shown the world as the second duel ends. */
function flyCampaign(name: string, pilot: Pilot, seed: number, afterSecond?: Watcher): Campaign {
  const world = campaign(seed);
  const referee = createReferee();
  const forecasts = Object.fromEntries(
    TOPIC_NAMES.map((topic) => [topic, { predicted: "", chosen: "" }]),
  ) as Forecasts;
  const forecast = forecaster(forecasts, world);
  const watch: Watcher = () => {
    referee.watch(world);
    forecast(world);
  };
  const duels = DUELS.map((_, index) => {
    const duel = nextDuel(world, pilot, watch);
    if (index === 1) afterSecond?.(world);
    return duel;
  });
  flyUntil(() => false, world, pilot, watch);
  const verdicts = duels.flatMap(({ claims }, index) =>
    claims.map(({ claim, tick }) => ({
      claim,
      holds: referee.holds(claim, tick, duels[index + 1]?.endedAt ?? world.tick),
    })),
  );
  return { pilot: name, duels, verdicts, forecasts };
}

/** The mild habits, and the claim that names each. */
export const MILD_HABITS = {
  "break left": "breaks-left",
  "sit on the left": "sits-left",
  alternate: "alternates",
  "fly high": "flies-high",
  "break right": "breaks-right",
  "sit on the right": "sits-right",
  "hug the bottom": "hugs-bottom",
} satisfies Partial<Record<HabitName, ClaimName>>;

type MildHabit = keyof typeof MILD_HABITS;

const OPPOSITES: Partial<Record<MildHabit, MildHabit>> = {
  "break left": "break right",
  "sit on the left": "sit on the right",
  "break right": "break left",
  "sit on the right": "sit on the left",
};

/** The seeds take the items in turn. */
const turnOf = <Item>(items: readonly Item[], turn: number): Item => items[turn % items.length] as Item;

/** A strong habit is shown until she names it in the second duel, and then reversed. */
export interface Bluff {
  noticed: boolean;
  /** The points of that duel; and of the same duel, if the regular pilot flies it and she has no file. */
  points: number;
  honestPoints: number;
}

function bluff(seed: number): Bluff | undefined {
  const habit = turnOf(Object.keys(OPPOSITES) as MildHabit[], seed);
  const claim = MILD_HABITS[habit];
  let isNamed = false;
  const pilot = habitPilot(() => (isNamed ? (OPPOSITES[habit] as HabitName) : habit), seed);
  const world = campaign(seed);
  nextDuel(world, pilot);
  flyUntil(isDuelling, world, pilot);
  const honest = copyWorld(world);
  burnRivalFile(honest);
  const { points } = nextDuel(world, pilot, ({ events }) => {
    isNamed ||= events.some((event) => event.type === "radio" && event.claim === claim);
  });
  const honestPoints = nextDuel(honest, createPilot("regular", seed)).points;
  return isNamed ? { noticed: !world.rival.said.includes(claim), points, honestPoints } : undefined;
}

/** Files that between them make her use every attack. */
export const KNOWING_FILES: Partial<RivalFile>[] = [
  { seat: "L", dodge: "L", height: "H" },
  { seat: "R", dodge: "R", rush: "Y" },
  { bomb: "Y", next: "B" },
  { target: "S", climb: "sYeN", hurt: "K" },
  { target: "B", next: "S", seat: "M" },
  { supply: "Y", height: "B", dodge: "LR" },
].map((habits) => ({
  duels: 9,
  ...Object.fromEntries(Object.entries(habits).map(([topic, notes]) => [topic, notes.repeat(32)])),
}));

export interface DuelSample {
  /** Three from the ladder, two with mild habits, and the one that chooses at random. */
  campaigns: Campaign[];
  /** For each mild habit that she had named and that was reversed after the second duel: whether she said so in the third. */
  reversals: boolean[];
  bluff: Bluff | undefined;
  oracle: Duel[];
}

export function measureDuels(seed: number, withOracle: boolean): DuelSample {
  const reversals: boolean[] = [];
  const ladder = RUNG_NAMES.map((rung) => `${rung} ${turnOf(STYLE_NAMES, seed)}` as LadderName);
  const habits = [0, 1].map((index) => turnOf(Object.keys(MILD_HABITS) as MildHabit[], 2 * seed + index));
  const reverse =
    (habit: MildHabit): Watcher =>
    (world) => {
      const [opposite, claim] = [OPPOSITES[habit], MILD_HABITS[habit]];
      if (!opposite || !world.rival.said.includes(claim)) return;
      const fork = copyWorld(world);
      nextDuel(fork, habitPilot(opposite, seed, MILD));
      reversals.push(!fork.rival.said.includes(claim));
    };
  return {
    campaigns: [
      ...ladder.map((name) => flyCampaign(name, ladderPilot(name, seed), seed)),
      ...habits.map((name) => flyCampaign(name, habitPilot(name, seed, MILD), seed, reverse(name))),
      flyCampaign("random", randomPilot(seed), seed),
    ],
    reversals,
    bluff: bluff(seed),
    oracle: withOracle ? backToBack(() => createPilot("oracle", seed), seed, KNOWING_FILES[seed - 1]) : [],
  };
}
