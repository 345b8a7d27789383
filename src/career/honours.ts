/** Honours are for doing something for the first time. Each is won once, on any level. */
import {
  combinationsOf,
  MODE_RULES,
  MODULE_RULES,
  MODULES,
  type Mode,
  type Module,
  outcomeOf,
  PLANE_RULES,
  PLANES,
  type Plane,
  ROUNDS,
  STAGES,
  type Tally,
  talliesOf,
  type World,
} from "../sim/internal.ts";

export interface Honour {
  /** Saves keep it by this name. */
  name: string;
  title: string;
  goal: string;
  merit: number;
  /** What to fly for it. A mission with no stage may be any. */
  flight: { mode: Mode; stage?: number; plane?: Plane; module?: Module };
  isEarned(world: World): boolean;
}

/** For a first clear in a plane, or with a module. */
export const FIRST_MERIT = 5;
const LONG_CHAIN = 100;
/** Past the first nemesis, and a round more. */
const LATE_ROUND = ROUNDS + 2;
const RACE = { mode: "arms-race" } as const;

const isCleared = ({ bonus }: Tally): boolean => bonus > 0;

const clearsStage = (world: World, wanted?: number): boolean =>
  MODE_RULES[world.mode].medals &&
  world.cleared.some((tally) => isCleared(tally) && tally.stage === (wanted ?? tally.stage));

const wins =
  (wanted: Mode) =>
  (world: World): boolean =>
    world.mode === wanted && outcomeOf(world) === "won";

const performs =
  (feat: string) =>
  (world: World): boolean =>
    talliesOf(world).some(({ feats }) => feat in feats);

const combines =
  (count: number) =>
  ({ player }: World): boolean =>
    combinationsOf(player.upgrades).length >= count;

export const wingsName = (plane: Plane, stage: number): string => `wings ${plane} ${stage}`;

const WINGS = PLANES.flatMap((plane) =>
  STAGES.map(
    ({ title }, index): Honour => ({
      name: wingsName(plane, index + 1),
      title: `${PLANE_RULES[plane].title} wings`,
      goal: `Clear ${title} in ${PLANE_RULES[plane].title}.`,
      merit: FIRST_MERIT,
      flight: { mode: "mission", stage: index + 1, plane },
      isEarned: (world) => world.player.plane === plane && clearsStage(world, index + 1),
    }),
  ),
);

export const TRIALS = MODULES.map(
  (module): Honour => ({
    name: `trial ${module}`,
    title: `${MODULE_RULES[module].title} trial`,
    goal: "Clear any stage with it fitted.",
    merit: FIRST_MERIT,
    flight: { mode: "mission", module },
    isEarned: (world) => world.player.modules.includes(module) && clearsStage(world),
  }),
);

const distinction = (
  name: string,
  title: string,
  goal: string,
  flight: Honour["flight"],
  isEarned: Honour["isEarned"],
): Honour => ({ name, title, goal, merit: 10, flight, isEarned });

export const DISTINCTIONS = [
  distinction(
    "flawless",
    "Untouched",
    "Fly a boss's attack unhurt.",
    { mode: "mission" },
    performs("flawless"),
  ),
  distinction("outfoxed", "Fox hunter", "Outfox Vixen.", { mode: "mission", stage: 3 }, performs("outfoxed")),
  distinction(
    "chain",
    "Unbroken",
    `Make a chain of ${LONG_CHAIN}.`,
    { mode: "mission" },
    ({ tally }) => tally.bestChain >= LONG_CHAIN,
  ),
  distinction("daily", "Day shift", "Win a Daily.", { mode: "daily" }, wins("daily")),
  distinction(
    "endless",
    "Long haul",
    "Reach round 3 in Endless.",
    { mode: "endless" },
    ({ mode, stage }) => mode === "endless" && stage >= 3,
  ),
  distinction(
    "campaign",
    "Liberator",
    "Win the campaign. It opens Boss Rush and the second loop.",
    { mode: "campaign" },
    wins("campaign"),
  ),
  distinction(
    "unaided",
    "One coin",
    "Win the campaign with no continue.",
    { mode: "campaign" },
    (world) => wins("campaign")(world) && world.continues === 0,
  ),
  distinction("rush", "Giant killer", "Win Boss Rush.", { mode: "rush" }, wins("rush")),
  distinction("loop", "Twice round", "Win the second loop.", { mode: "loop" }, wins("loop")),
  distinction("tinkerer", "Tinkerer", "Make a combination of upgrades in the Arms Race.", RACE, combines(1)),
  distinction("inventor", "Inventor", "Make three combinations in one run.", RACE, combines(3)),
  distinction(
    "moving target",
    "Moving target",
    "Clear a round of the Arms Race unhurt, after they have bred.",
    RACE,
    ({ race, cleared }) =>
      !!race &&
      cleared.some((tally) => tally.stage > 1 && isCleared(tally) && tally.hits === 0 && !tally.partial),
  ),
  distinction(
    "weedkiller",
    "Weedkiller",
    "Win the Arms Race without losing a life.",
    RACE,
    (world) => wins("arms-race")(world) && world.cleared.every(({ deaths }) => deaths === 0),
  ),
  distinction(
    "perennial",
    "Perennial",
    `Reach round ${LATE_ROUND} in Endless.`,
    { mode: "endless" },
    ({ mode, stage }) => mode === "endless" && stage >= LATE_ROUND,
  ),
];

export const HONOURS = [...WINGS, ...TRIALS, ...DISTINCTIONS];

export const honoursWonIn = (world: World): string[] =>
  HONOURS.filter(({ isEarned }) => isEarned(world)).map(({ name }) => name);
