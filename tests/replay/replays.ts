/** Runs flown as the page flies them, and the replays that they leave. */
import { createWorld, step } from "softkey-squadron";
import { replayOf } from "../../src/app/run-replay.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { extendGhost } from "../../src/replay/ghost.ts";
import { runOf } from "../save/device.ts";

export const DAILY = { mode: "daily", level: "normal", seed: 20270301 };

/** Flies a run to its end, or to a tick. */
export function flyOn(run, control, lastTick = Number.POSITIVE_INFINITY) {
  const { world, recording, trail } = run;
  while (world.status === "playing" && world.tick < lastTick) {
    step(world, recording.add(control(world)));
    extendGhost(trail, world);
  }
  return run;
}

/** Weaves across the top of the field, where it scores a little and is soon shot down. */
export const reckless = ({ tick }) => ({
  dx: tick % 200 < 100 ? 1.37 : -1.37,
  dy: tick < 100 ? -2 : 0,
  fire: tick < 900,
  bomb: false,
});

export const lostRun = (options, metadata) => flyOn(runOf(createWorld(options), metadata), reckless);

/** The replay of a run's first ticks. */
export const replayFor = (ticks, options = DAILY, metadata = {}) =>
  replayOf(flyOn(runOf(createWorld(options), metadata), createPilot("regular", 1), ticks));
