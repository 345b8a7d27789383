/** Honours are for doing something for the first time. Each is won once, on any level. */
import {
  combinationsOf,
  type Message,
  MODE_RULES,
  MODULE_RULES,
  MODULES,
  type Mode,
  type Module,
  msg,
  msgIn,
  outcomeOf,
  PLANE_RULES,
  PLANES,
  type Plane,
  phraseOf,
  ROUNDS,
  STAGES,
  type Tally,
  talliesOf,
  type World,
} from "../sim/internal.ts";

export interface Honour {
  /** Saves keep it by this name. */
  name: string;
  title: Message;
  goal: Message;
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
      // Translators: An honour: the badge that a pilot wins in a plane.
      title: msg("{plane} wings", { plane: phraseOf(PLANE_RULES[plane].title) }),
      goal: msg("Clear {stage} in {plane}.", {
        stage: phraseOf(title),
        plane: phraseOf(PLANE_RULES[plane].title),
      }),
      merit: FIRST_MERIT,
      flight: { mode: "mission", stage: index + 1, plane },
      isEarned: (world) => world.player.plane === plane && clearsStage(world, index + 1),
    }),
  ),
);

export const TRIALS = MODULES.map(
  (module): Honour => ({
    name: `trial ${module}`,
    // Translators: An honour, for a test flight with a module.
    title: msg("{module} trial", { module: phraseOf(MODULE_RULES[module].title) }),
    goal: msg("Clear any stage with it fitted."),
    merit: FIRST_MERIT,
    flight: { mode: "mission", module },
    isEarned: (world) => world.player.modules.includes(module) && clearsStage(world),
  }),
);

const distinction = (
  name: string,
  title: Message,
  goal: Message,
  flight: Honour["flight"],
  isEarned: Honour["isEarned"],
): Honour => ({ name, title, goal, merit: 10, flight, isEarned });

const reachRound = (round: number): Message => msg("Reach round {round} in Endless.", { round });

export const DISTINCTIONS = [
  distinction(
    "flawless",
    msgIn("an honour", "Untouched"),
    msg("Fly a boss's attack unhurt."),
    { mode: "mission" },
    performs("flawless"),
  ),
  distinction(
    "outfoxed",
    msgIn("an honour", "Fox hunter"),
    msg("Outfox Vixen."),
    { mode: "mission", stage: 3 },
    performs("outfoxed"),
  ),
  distinction(
    "chain",
    msgIn("an honour", "Unbroken"),
    msg("Make a chain of {length}.", { length: LONG_CHAIN }),
    { mode: "mission" },
    ({ tally }) => tally.bestChain >= LONG_CHAIN,
  ),
  distinction(
    "daily",
    msgIn("an honour", "Day shift"),
    msg("Win a Daily."),
    { mode: "daily" },
    wins("daily"),
  ),
  distinction(
    "endless",
    msgIn("an honour", "Long haul"),
    reachRound(3),
    { mode: "endless" },
    ({ mode, stage }) => mode === "endless" && stage >= 3,
  ),
  distinction(
    "campaign",
    msgIn("an honour", "Liberator"),
    msg("Win the campaign. It opens Boss Rush and the second loop."),
    { mode: "campaign" },
    wins("campaign"),
  ),
  distinction(
    "unaided",
    msgIn("an honour", "One coin"),
    msg("Win the campaign with no continue."),
    { mode: "campaign" },
    (world) => wins("campaign")(world) && world.continues === 0,
  ),
  distinction(
    "rush",
    msgIn("an honour", "Giant killer"),
    msg("Win Boss Rush."),
    { mode: "rush" },
    wins("rush"),
  ),
  distinction(
    "loop",
    msgIn("an honour", "Twice round"),
    msg("Win the second loop."),
    { mode: "loop" },
    wins("loop"),
  ),
  distinction(
    "tinkerer",
    msgIn("an honour", "Tinkerer"),
    msg("Make a combination of upgrades in the Arms Race."),
    RACE,
    combines(1),
  ),
  distinction(
    "inventor",
    msgIn("an honour", "Inventor"),
    msg("Make three combinations in one run."),
    RACE,
    combines(3),
  ),
  distinction(
    "moving target",
    msgIn("an honour", "Moving target"),
    msg("Clear a round of the Arms Race unhurt, after they have bred."),
    RACE,
    ({ race, cleared }) =>
      !!race &&
      cleared.some((tally) => tally.stage > 1 && isCleared(tally) && tally.hits === 0 && !tally.partial),
  ),
  distinction(
    "weedkiller",
    msgIn("an honour", "Weedkiller"),
    msg("Win the Arms Race without losing a life."),
    RACE,
    (world) => wins("arms-race")(world) && world.cleared.every(({ deaths }) => deaths === 0),
  ),
  distinction(
    "perennial",
    msgIn("an honour", "Perennial"),
    reachRound(LATE_ROUND),
    { mode: "endless" },
    ({ mode, stage }) => mode === "endless" && stage >= LATE_ROUND,
  ),
];

export const HONOURS = [...WINGS, ...TRIALS, ...DISTINCTIONS];

export const honoursWonIn = (world: World): string[] =>
  HONOURS.filter(({ isEarned }) => isEarned(world)).map(({ name }) => name);
