import { checkFields, contentOf, STAGES } from "../sim/internal.ts";
import { idleFieldsIn, idleStepsIn, lossesIn, warningLine } from "../sim/tooling.ts";
import type { Flight } from "./flight.ts";
import { link } from "./link.ts";
import type { FlyOptions } from "./options.ts";
import { startWorld, withSeed } from "./plan.ts";
import { plot } from "./plot/flight.ts";
import { rateScene } from "./rate.ts";
import type { Rating } from "./rating.ts";
import { type Flown, runSubject, setUp } from "./run.ts";
import type { Subject } from "./subject.ts";
import { timeline } from "./timeline.ts";

export function flightOf({ record, plan, cast }: Flown): Flight {
  const { world, events } = record;
  // The game's own stages keep some enemies off screen on purpose, such as a gate that never shuts.
  const isBuiltIn = !world.scene && contentOf(world).stages.every((stage) => STAGES.includes(stage));
  const losses = isBuiltIn ? [] : lossesIn(events);
  const kinds = record.enemies.flatMap(({ kind }) => contentOf(world).kinds.get(kind) ?? []);
  const warnings = [
    ...(world.scene ? idleFieldsIn(world.scene, contentOf(world)) : []),
    ...idleStepsIn(kinds),
    ...losses,
  ].map(warningLine);
  // These are not enumerable, so that comparing or printing a flight sees only what happened.
  return Object.defineProperties(record as Flight, {
    warnings: { value: warnings },
    timeline: { value: () => timeline(record, warnings) },
    plot: { value: (title?: string) => plot(record, title) },
    link: { value: (base?: string) => link(plan, cast.content, base) },
  });
}

/** Runs the real simulation, and gives back what every enemy did. The same arguments give the same flight. */
export const fly = (subject: Subject, options: FlyOptions = {}): Flight =>
  flightOf(runSubject(subject, options));

export type RateOptions = Pick<FlyOptions, "seed" | "threat" | "plane" | "guns" | "kinds" | "stages">;

/** Rates a wave as the lab does: three pilots fly it ten times each and the oracle once, and it is searched for a safe seat. */
export function rate(subject: Subject, options: RateOptions = {}): Rating {
  checkFields("options", options, [], ["seed", "threat", "plane", "guns", "kinds", "stages"]);
  const { setup, cast } = setUp(subject, options);
  return rateScene((flight) => startWorld(withSeed(setup, setup.world.seed + flight), cast.content));
}
