/** Whether a way of flying that never looks at the screen gets far on normal, with every continue. */
import {
  BUILT_IN,
  check,
  createRng,
  MAX_CONTINUES,
  type Mode,
  PLANES,
  type Plane,
} from "../../src/sim/internal.ts";
import { createCourse, type Outcome } from "../../src/testing/audit/course.ts";
import { search } from "../../src/testing/audit/search.ts";
import { SettingsSchema } from "../../src/testing/audit/settings.ts";
import type { Section } from "./section.ts";
import { table } from "./tables.ts";

const TO_STAGE = 3;

export interface BlindSearch {
  plane: Plane;
  flights: number;
  /** How many of those cleared the stage, and the furthest stage that any began. */
  passes: number;
  furthest: number;
}

/** The audit's own search, for routines that sit still and for those that fly a round. */
export function blindSearch(plane: Plane, seed: number, mode: Mode, toStage: number): BlindSearch {
  const settings = check("options", SettingsSchema, { toStage });
  const setup = { world: { seed, level: "normal", plane, mode }, continues: MAX_CONTINUES } as const;
  const course = createCourse(setup, BUILT_IN, settings);
  const outcomes: Outcome[] = [];
  const { flyRoutine } = course;
  course.flyRoutine = (routine, rules) => {
    const outcome = flyRoutine(routine, rules);
    outcomes.push(outcome);
    return outcome;
  };
  for (const kind of ["still", "blind"] as const)
    search(course, settings, { kind, rng: createRng(seed), leads: [], onProgress: () => undefined });
  const passes = outcomes.filter(({ end }) => end === "through").length;
  return {
    plane,
    flights: outcomes.length,
    passes,
    furthest: Math.max(...outcomes.map(({ stage }) => stage)),
  };
}

export const blind: Section<BlindSearch[]> = {
  name: "blind",
  // A search flies many seeds itself, so each of the first seeds takes one plane.
  measure: (seed) =>
    PLANES.slice(seed - 1, seed).map((plane) => blindSearch(plane, seed, "campaign", TO_STAGE)),
  report(samples) {
    const planes = samples.flat();
    const passed = planes.filter(({ passes }) => passes > 0).map(({ plane }) => plane);
    const rows = planes.map(({ plane, flights, furthest, passes }) =>
      [plane, flights, furthest, passes].map(String),
    );
    return {
      tables: [table(["Plane", "Flights", "Furthest stage", `Cleared stage ${TO_STAGE}`], rows)],
      aims: [
        {
          aim: `No blind way of flying clears stage ${TO_STAGE}, in any plane`,
          found: passed.length > 0 ? `one does in ${passed.join(", ")}` : `none in ${planes.length} planes`,
          met: passed.length === 0,
        },
      ],
    };
  },
};
