import { createWorld } from "softkey-squadron";
import { createPilot } from "../../../src/pilots/index.ts";
import { play, STILL } from "../play.ts";

export const race = (options = {}) =>
  createWorld({ seed: 1, level: "normal", mode: "arms-race", debug: { immortal: true }, ...options });

/** A race whose first cards have landed. */
export function atDraft(options = {}) {
  const world = race(options);
  world.race.stars = 30;
  play(world, STILL, ({ race }) => race.draft?.age > 60);
  return world;
}

export const towards =
  (place) =>
  ({ player }) => ({ ...STILL, dx: place.x - player.x, dy: place.y - player.y });

export function flownTo(stage, phase) {
  const world = race();
  play(world, createPilot("regular", 1), (now) => now.stage === stage && now.progress.phase === phase);
  return world;
}
