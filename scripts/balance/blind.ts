/** Whether a way of flying that never looks at the screen gets far on normal, with every continue. */
import { BUILT_IN, check, createRng, MAX_CONTINUES, PLANES, type Plane } from "../../src/sim/internal.ts";
import { createCourse } from "../../src/testing/audit/course.ts";
import { search } from "../../src/testing/audit/search.ts";
import { SettingsSchema } from "../../src/testing/audit/settings.ts";
import type { Section } from "./section.ts";
import { table } from "./tables.ts";

const TO_STAGE = 3;

interface Sample {
  plane: Plane;
  flights: number;
  /** How many of those cleared the stage, and the furthest stage that any began. */
  passes: number;
  furthest: number;
}

/** The audit's own search, for routines that sit still and for those that fly a round. */
function searchIn(plane: Plane, seed: number): Sample {
  const settings = check("options", SettingsSchema, { toStage: TO_STAGE });
  const setup = { world: { seed, level: "normal", plane }, continues: MAX_CONTINUES } as const;
  const course = createCourse(setup, BUILT_IN, settings);
  const stages: number[] = [];
  const { flyRoutine } = course;
  course.flyRoutine = (routine, rules) => {
    const outcome = flyRoutine(routine, rules);
    stages.push(outcome.stage);
    return outcome;
  };
  for (const kind of ["still", "blind"] as const)
    search(course, settings, { kind, rng: createRng(seed), leads: [], onProgress: () => undefined });
  const passes = stages.filter((stage) => stage > TO_STAGE).length;
  return { plane, flights: stages.length, passes, furthest: Math.max(...stages) };
}

export const blind: Section<Sample[]> = {
  name: "blind",
  // A search flies many seeds itself, so each of the first seeds takes one plane.
  measure: (seed) => PLANES.slice(seed - 1, seed).map((plane) => searchIn(plane, seed)),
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
