import { IDLE_INPUT } from "../../src/lab/sandbox/idle-input.ts";
import { createSandbox } from "../../src/lab/sandbox/sandbox.ts";
import { sceneOf } from "../../src/lab/sandbox/scene.ts";
import { showcase } from "../../src/sim/content/showcase.ts";

/** A sandbox with a wave, or with one kind's showcase. */
export const sandboxWith = (subject, conditions = {}) =>
  createSandbox(
    { ...sceneOf(typeof subject === "string" ? showcase(subject) : subject), ...conditions },
    { playerInput: () => IDLE_INPUT },
  );
