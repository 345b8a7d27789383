import { HOLD } from "../../src/lab/hold.ts";
import { createBench } from "../../src/lab/scene/bench.ts";
import { sceneOf } from "../../src/lab/scene/scene.ts";
import { showcase } from "../../src/sim/content/showcase.ts";

/** A bench with a wave, or with one kind's showcase. */
export const benchWith = (subject, conditions = {}) =>
  createBench(
    { ...sceneOf(typeof subject === "string" ? showcase(subject) : subject), ...conditions },
    () => HOLD,
  );
