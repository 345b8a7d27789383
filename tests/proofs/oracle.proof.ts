/** The oracle's proof that every authored fight can be flown unhurt, with no bomb, at full threat, which is past ace's highest. */
import { expect, test } from "vitest";
import { createPilot } from "../../src/pilots/index.ts";
import { createWorld, STAGES, step, type WorldOptions } from "../../src/sim/internal.ts";

interface Fight {
  name: string;
  options: Pick<WorldOptions, "stage" | "scene" | "boss" | "mode">;
}

const FIGHTS: Fight[] = STAGES.flatMap(({ waves, boss }, index): Fight[] => [
  ...waves.map((scene) => ({ name: scene.name, options: { stage: index + 1, scene } })),
  { name: boss, options: { stage: index + 1, boss: true, mode: "practice" } },
]);

/** What went wrong, if anything. A boss must be shot down, so that all its phases are flown. */
function faultIn({ name, options }: Fight, seed: number): string | null {
  const world = createWorld({
    ...options,
    seed,
    level: "ace",
    threat: 1,
    adaptive: false,
  });
  const pilot = createPilot("oracle", seed);
  while (world.status === "playing") {
    step(world, pilot(world));
    const strike = world.events.find((event) => event.type === "struck");
    if (strike) return `${name}, seed ${seed}: struck by ${strike.by} at tick ${world.tick}`;
  }
  return options.boss && !world.progress.bossDown ? `${name}, seed ${seed}: the boss got away` : null;
}

test.each(FIGHTS)("the oracle flies $name unhurt at full threat", (fight) => {
  expect(faultIn(fight, 1)).toBeNull();
});
