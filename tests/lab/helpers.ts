import { createLab } from "../../src/lab/context.ts";
import { createSandbox } from "../../src/lab/sandbox/sandbox.ts";
import { sceneOf } from "../../src/lab/sandbox/scene.ts";
import { STILL } from "../../src/pilots/pilot.ts";
import { showcase } from "../../src/sim/content/showcase.ts";
import { createDevice } from "../save/device.ts";

/** A sandbox with a wave, or with one kind's showcase. */
export const sandboxWith = (subject, conditions = {}) =>
  createSandbox(
    { ...sceneOf(typeof subject === "string" ? showcase(subject) : subject), ...conditions },
    { playerInput: () => STILL },
  );

/** The lab with no screen. `state.notice` is what it last said. */
export async function openLab(device = createDevice()) {
  const store = await device.open();
  const state = { change: (change) => Object.assign(state, change) };
  return { lab: createLab({ store, state }), store, state, device };
}
