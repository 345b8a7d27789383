import { contentOf, STAGES } from "../sim/internal.ts";
import { idleFieldsIn, lossesIn } from "../sim/tooling.ts";
import type { Flight } from "./flight.ts";
import { LOCAL_GAME, link } from "./link.ts";
import { plot } from "./plot/flight.ts";
import { rateScene } from "./rate.ts";
import type { Rating } from "./rating.ts";
import { type FlyOptions, runFlight } from "./run.ts";
import type { Subject } from "./subject.ts";
import { timeline } from "./timeline.ts";

/** Runs the real simulation, and gives back what every enemy did. The same arguments give the same flight. */
export function fly(subject: Subject, options: FlyOptions = {}): Flight {
  const record = runFlight(subject, options);
  const { world, events } = record;
  // The game's own stages keep some enemies off screen on purpose, such as a gate that never shuts.
  const isBuiltIn = !world.scene && contentOf(world).stages.every((stage) => STAGES.includes(stage));
  const losses = isBuiltIn ? [] : lossesIn(events);
  const warnings = [...(world.scene ? idleFieldsIn(world.scene, contentOf(world)) : []), ...losses];
  // These are not enumerable, so that comparing or printing a flight sees only what happened.
  return Object.defineProperties(record as Flight, {
    warnings: { value: warnings },
    timeline: { value: () => timeline(record, warnings) },
    plot: { value: (title?: string) => plot(record, title) },
    link: { value: (base = LOCAL_GAME) => link(subject, options, world, base) },
  });
}

export type RateOptions = Pick<FlyOptions, "seed" | "threat" | "plane" | "guns" | "kinds" | "stages">;

/** Rates a wave as the lab does: three pilots fly it ten times each, and then the oracle once. */
export function rate(subject: Subject, options: RateOptions = {}): Rating {
  const { seed = 1 } = options;
  return rateScene((flight) => runFlight(subject, { ...options, seed: seed + flight, seconds: 0 }).world);
}
