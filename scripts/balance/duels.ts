/** The rival's three duels, as they go in whole campaigns on normal. */
import { HABITS, type HabitName, habitPilot } from "../../src/pilots/habits.ts";
import { createPilot, type Pilot } from "../../src/pilots/index.ts";
import {
  createWorld,
  MAX_POWER,
  perTick,
  type RivalFile,
  range,
  STAGES,
  step,
  type World,
} from "../../src/sim/internal.ts";

export interface Duel {
  seconds: number;
  /** Its volleys, and how many of them struck the plane. */
  volleys: number;
  strikes: number;
  beaten: boolean;
  outfoxed: number;
  /** The habits that it named. */
  claims: string[];
}

const isRival = ({ kind }: { kind: string }): boolean => kind === "rival";

/** Flies on to the end of the next duel. */
export function nextDuel(world: World, pilot: Pilot): Duel {
  const duel: Duel = { seconds: 0, volleys: 0, strikes: 0, beaten: false, outfoxed: 0, claims: [] };
  while (world.status === "playing" && (duel.seconds === 0 || world.enemies.some(isRival))) {
    step(world, pilot(world));
    if (world.enemies.some(isRival)) duel.seconds += perTick(1);
    for (const event of world.events) {
      if (event.type === "volley" && isRival(event) && event.beat === 0) duel.volleys++;
      if (event.type === "struck" && event.by === "rival") duel.strikes++;
      if (event.type === "kill" && isRival(event)) duel.beaten = true;
      if (event.type === "bonus" && event.bonus === "drivenOff") duel.beaten = true;
      if (event.type === "bonus" && event.bonus === "outfoxed") duel.outfoxed++;
      if (event.type === "radio")
        duel.claims.push(...(/^You (?:always|mostly) (.*)\.$/.exec(event.text)?.slice(1) ?? []));
    }
  }
  return duel;
}

export const DUELS = STAGES.flatMap(({ waves }, index) =>
  waves
    .filter(({ squadrons }) => squadrons[0]?.enemy === "rival")
    .map((scene) => ({ stage: index + 1, scene })),
);

/** Lives are unlimited, so that every run reaches the last duel. */
function inCampaign(pilot: Pilot, seed: number): Duel[] {
  const world = createWorld({ seed, level: "normal" });
  world.player.lives = 99;
  return DUELS.map(() => nextDuel(world, pilot));
}

/** The duels with nothing between them, at a fixed threat and full power. Each is given the file that the last one left. */
export function backToBack(makePilot: () => Pilot, seed: number, file?: RivalFile): Duel[] {
  let rival = file;
  return DUELS.map((duel) => {
    const world = createWorld({ ...duel, seed, level: "normal", adaptive: false, rival });
    Object.assign(world.player, { lives: 99, power: MAX_POWER });
    rival = world.rival;
    return nextDuel(world, makePilot());
  });
}

/** The habit that is flown through whole campaigns. The others fly only the duels, which is far quicker. */
const MAIN_HABIT = "break left";

/** The regular pilot is so seldom hit that one campaign a seed would show only noise. */
const CONTROL_CAMPAIGNS = 4;

/** Each flier's duels, in the order flown, campaign after campaign. */
export type DuelSample = Record<HabitName | "none" | "oracle", Duel[]>;

export function measureDuels(seed: number, withOracle: boolean): DuelSample {
  const habits = (Object.keys(HABITS) as HabitName[]).map((name) => [
    name,
    name === MAIN_HABIT
      ? inCampaign(habitPilot(name, seed), seed)
      : backToBack(() => habitPilot(name, seed), seed),
  ]);
  // The oracle meets a rival that is sure of every habit, and so uses every attack.
  const [side, always] = [(seed % 2 ? "L" : "R").repeat(32), "Y".repeat(32)];
  const file = { duels: 9, dodge: side, seat: side, rush: always, bomb: always };
  const oracle = (): Pilot => createPilot("oracle", seed);
  return {
    none: range(CONTROL_CAMPAIGNS)
      .map((campaign) => seed + 1000 * campaign)
      .flatMap((each) => inCampaign(createPilot("regular", each), each)),
    ...Object.fromEntries(habits),
    oracle: withOracle ? [...backToBack(oracle, seed), ...backToBack(oracle, seed, file)] : [],
  };
}
