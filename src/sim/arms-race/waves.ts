/** A round's waves: bred squadrons, and small fry that bring stars and supplies. */
import type { KindName } from "../content/index.ts";
import { LANES } from "../field.ts";
import { range } from "../math/lists.ts";
import { pick, type Rng } from "../math/random.ts";
import type { Cargo, Squadron, Wave } from "../waves/wave.ts";
import type { World } from "../world.ts";
import { termsOf } from "./alerts.ts";
import { allowanceOf, squadronOf } from "./breeding/budget.ts";
import type { Design } from "./breeding/genes.ts";
import { raceOf } from "./race.ts";
import { isOnRoute } from "./routes.ts";

export const WAVES_A_ROUND = 9;

/** A round is short, so the ground goes by quickly. A wave with a place is never mirrored, so a design keeps to its side. */
export const PLACE = { speed: 66 };

const BRED_A_WAVE = 2;
/** The seconds between one bred squadron and the next. */
const SQUADRON_GAP = 2.6;
/** Which of the population flies, by its place in the order of fitness. All have a trial, and the fitter have more. */
const TURNS = [0, 4, 1, 5, 2, 6, 3, 7, 0, 2, 1, 3, 0, 4, 1, 2];

/** For each round. */
const SMALL_FRY: KindName[][] = [
  ["gnat", "gull"],
  ["gnat", "gyro"],
  ["gull", "firefly"],
  ["gnat", "gyro"],
  ["gull", "firefly"],
];

const ENTRANCES: Partial<Squadron>[] = [
  { formation: "vee", lane: 3, spacing: 22 },
  { formation: "line", lane: 4, path: "sine" },
  { formation: "column", lane: 2, path: "zigzag", interval: 0.3 },
  { formation: "pincer", lane: 1, path: "arc" },
  { formation: "pincer", lane: 2, path: "loop" },
];

/** What each wave's small fry drop. */
const CARGOES: (Cargo | undefined)[] = ["power", undefined, "weapon", undefined, "needed", "power"];

/** The designs that fly in the wave numbered `wave`, from 0. */
export function designsOf(world: World, wave: number): Design[] {
  const { population } = raceOf(world);
  const count = BRED_A_WAVE + termsOf(world).squadrons;
  return range(count).map((slot) => {
    const turn = TURNS[(wave * count + slot) % TURNS.length] as number;
    return population[turn % population.length] as Design;
  });
}

function smallFry(world: World, rng: Rng, at: number, cargo?: Cargo): Squadron {
  const { lane = 4, ...entrance } = pick(rng, ENTRANCES);
  return {
    at,
    enemy: pick(rng, SMALL_FRY[(world.stage - 1) % SMALL_FRY.length] as KindName[]),
    count: 6,
    lane: pick(rng, [lane, LANES + 1 - lane]),
    ...entrance,
    cargo: cargo === "needed" && !termsOf(world).supplies ? undefined : cargo,
  };
}

export function raceWave(world: World, rng: Rng): Wave {
  const { wave } = world.progress;
  const bred = designsOf(world, wave).map((design, slot) => ({
    ...squadronOf(design, allowanceOf(world)),
    at: slot * SQUADRON_GAP,
  }));
  const fry = [smallFry(world, rng, 1.2, CARGOES[wave])];
  if (isOnRoute(world, "convoy")) fry.push(smallFry(world, rng, 3.6));
  return { name: `round-${world.stage}-${wave + 1}`, place: PLACE, squadrons: [...fry, ...bred] };
}
