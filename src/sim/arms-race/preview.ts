/** What the card between rounds plays: the design that it names, flown against the last round's flying. */
import { range } from "../math/lists.ts";
import { START } from "../player/health.ts";
import type { Squadron } from "../waves/wave.ts";
import type { Point, World } from "../world.ts";
import { allowanceOf, squadronOf } from "./breeding/budget.ts";
import { COARSE, placeAt, placesIn, SAMPLE_TICKS, samplesIn } from "./breeding/flying.ts";
import { beginTrial, isOver, modelOf, rehearse, type Trial } from "./breeding/rehearsal.ts";
import { reportedDesign } from "./nemesis.ts";
import { raceOf } from "./race.ts";

export interface Preview {
  squadron: Squadron;
  /** Where the plane was in the last round. */
  flown: Point[];
  /** Flies on to a tick, or until all is over. It leaves the world as it is. */
  at(tick: number): Pick<Trial, "enemies" | "bullets" | "beams"> & { plane: Point };
}

export function previewOf(world: World): Preview {
  const { flown } = raceOf(world);
  const coarse = samplesIn(flown) > 0 ? flown : [START.x, START.y];
  const track = range(COARSE * samplesIn(coarse)).flatMap((sample) => {
    const { x, y } = placeAt(coarse, (sample * SAMPLE_TICKS) / COARSE);
    return [x, y];
  });
  const squadron = squadronOf(reportedDesign(world), allowanceOf(world));
  const unarmed = modelOf(track, 0);
  const trial = beginTrial(world, squadron, 1);
  return {
    squadron,
    flown: placesIn(flown),
    at(tick) {
      if (!isOver(trial)) rehearse(world, trial, track, unarmed, tick - trial.tick);
      return { ...trial, plane: placeAt(track, trial.from + trial.tick) };
    },
  };
}
