/** The pilots fly a scene with their guns on, and the hits that they take say how hard it is. */

import { idle } from "../pilots/cheats.ts";
import { createPilot, type OwnPilot, type Pilot } from "../pilots/index.ts";
import { copyWorld, type Input, type Point, range, step, sum, type World } from "../sim/internal.ts";
import { placePlane } from "../sim/tooling.ts";
import { describePoint } from "./audit/describe.ts";
import { SEATS } from "./audit/seats.ts";
import { watchMemories } from "./memories.ts";
import { FLIGHTS, RATING_PILOTS, type Rating, verdictOf } from "./rating.ts";

/** The oracle is slow, so its one flight takes this share of the progress bar. */
const ORACLE_SHARE = 0.5;
/** A seat is safe if it is never hit in this many flights, as in an audit. */
const SEAT_FLIGHTS = 9;

/** Flies a world until it ends or `onTick` returns false. */
function flyOnce(world: World, pilot: Pilot, onTick: (hit: boolean, input: Input) => boolean): void {
  for (let running = true; running && world.status === "playing"; ) {
    const input = pilot(world);
    step(world, input);
    watchMemories(world);
    running = onTick(
      world.events.some(({ type }) => type === "hurt" || type === "shielded"),
      input,
    );
  }
}

/** The safe seat that is nearest the foot of the screen, if there is one. */
function safeSpotIn(starts: World[]): Point | undefined {
  function isSafe(start: World, spot: Point): boolean {
    const world = copyWorld(start);
    placePlane(world, spot);
    while (world.status === "playing") {
      step(world, idle(world));
      if (world.events.some(({ type }) => type === "struck")) return false;
    }
    return true;
  }
  return SEATS.toReversed()
    .flat()
    .find((spot) => starts.every((start) => isSafe(start, spot)));
}

/** The pilots' part of a rating. `own` pilots fly the same flights for comparison, and do not sway the verdict. */
export function ratePilots(
  worldFor: (flight: number) => World,
  onProgress?: (share: number, world: World) => void,
  own: readonly OwnPilot[] = [],
): Pick<Rating, "verdict" | "pilots"> {
  const names = [...RATING_PILOTS, ...own.map(({ name }) => name)];
  const hitsBy = names.map((name, pilot) =>
    range(FLIGHTS).map((flight) => {
      const world = worldFor(flight);
      let hits = 0;
      flyOnce(world, createPilot(name, world.seed, own), (hit) => {
        hits += Number(hit);
        return true;
      });
      onProgress?.((pilot * FLIGHTS + flight + 1) / (names.length * FLIGHTS), world);
      return hits;
    }),
  );
  const pilots = hitsBy.map((hits, pilot) => ({
    name: names[pilot] as string,
    hits: sum(hits) / FLIGHTS,
    unhurt: hits.filter((each) => each === 0).length,
  }));
  return { verdict: verdictOf(hitsBy.slice(0, RATING_PILOTS.length).flat()), pilots };
}

/** `worldFor` makes the scene with its seed so many further on. `onProgress` is given the share done. */
export function rateScene(
  worldFor: (flight: number) => World,
  onProgress?: (share: number) => void,
  createOracle = (seed: number): Pilot => createPilot("oracle", seed),
): Rating {
  let longest = 1;
  const { verdict, pilots } = ratePilots(worldFor, (share, { tick }) => {
    longest = Math.max(longest, tick);
    onProgress?.((1 - ORACLE_SHARE) * share);
  });

  const oracle = { unhurt: true, inputs: [] as Input[] };
  const first = worldFor(0);
  flyOnce(first, createOracle(first.seed), (hit, input) => {
    oracle.inputs.push(input);
    onProgress?.(1 - ORACLE_SHARE * Math.max(0, 1 - oracle.inputs.length / longest));
    oracle.unhurt = !hit;
    return !hit;
  });
  const safeSpot = safeSpotIn(range(SEAT_FLIGHTS).map(worldFor));
  const warnings = safeSpot ? [`A plane that sits still at ${describePoint(safeSpot)} is never hit.`] : [];
  return { verdict, pilots, oracle, ...(safeSpot && { safeSpot }), warnings };
}
