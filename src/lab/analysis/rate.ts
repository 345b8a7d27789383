/** "Rate it": the pilots fly a scene with their guns on, and the hits that they take say how hard it is. */
import { createPilot, type PilotName } from "../../pilots/index.ts";
import { type Input, step } from "../../sim/internal.ts";
import { type Scene, worldOf } from "../sandbox/scene.ts";
import { FLIGHTS, RATING_PILOTS, type Rating } from "./rating.ts";

/** The oracle is slow, so its one flight takes this share of the progress bar. */
const ORACLE_SHARE = 0.5;

/** Flies the scene until it ends or `onTick` returns false. Returns the number of ticks flown. */
function flyOnce(scene: Scene, name: PilotName, onTick: (hit: boolean, input: Input) => boolean): number {
  const world = worldOf(scene);
  const pilot = createPilot(name, scene.seed);
  for (let running = true; running && world.status === "playing"; ) {
    const input = pilot(world);
    step(world, input);
    running = onTick(
      world.events.some(({ type }) => type === "hurt" || type === "shielded"),
      input,
    );
  }
  return world.tick;
}

/** `onProgress` is given the share done, from 0 to 1. */
export function rate(scene: Scene, onProgress: (share: number) => void): Rating {
  let longest = 1;
  const pilots = RATING_PILOTS.map((name, pilotIndex) => {
    const result = { name, hits: 0, unhurt: 0 };
    for (let flight = 0; flight < FLIGHTS; flight++) {
      let hits = 0;
      const flown = flyOnce({ ...scene, seed: scene.seed + flight }, name, (hit) => {
        hits += Number(hit);
        return true;
      });
      longest = Math.max(longest, flown);
      result.hits += hits / FLIGHTS;
      result.unhurt += Number(hits === 0);
      onProgress(
        ((1 - ORACLE_SHARE) * (pilotIndex * FLIGHTS + flight + 1)) / (RATING_PILOTS.length * FLIGHTS),
      );
    }
    return result;
  });

  const oracle = { unhurt: true, inputs: [] as Input[] };
  flyOnce(scene, "oracle", (hit, input) => {
    onProgress(1 - ORACLE_SHARE * Math.max(0, 1 - oracle.inputs.push(input) / longest));
    oracle.unhurt = !hit;
    return !hit;
  });
  return { pilots, oracle };
}
