import { createWorld } from "softkey-squadron";
import { expect, test } from "vitest";
import { checkpointOf, resumeFrom } from "../../../src/sim/run.ts";
import { FIRE, play } from "../play.ts";

const WAVES = 6;

/** The arrivals of the first waves, in a world whose live threat is held at `threat`. */
function squadronsMet(world, threat) {
  const met = [];
  play(world, FIRE, ({ progress: { wave, arrivals } }) => {
    world.threat = threat(wave);
    met[wave] ??= arrivals.map(({ kind, x, flagged }) => `${kind} ${x} ${flagged}`);
    return wave === WAVES;
  });
  return met;
}

const worldOf = (options) => createWorld({ seed: 3, level: "normal", debug: { immortal: true }, ...options });
const [rising, low] = [(wave) => 0.3 + wave / 12, () => 0.05];

test("Endless sends the same squadrons whatever the threat does", () => {
  const met = (threat) => squadronsMet(worldOf({ mode: "endless" }), threat);
  expect(met(rising)).toEqual(met(low));
});

test("a mission's squadrons follow the threat, unless it is given another run's lineup", () => {
  const mission = { mode: "mission", stage: 2 };
  const sender = worldOf(mission);
  const sent = squadronsMet(sender, rising);
  const receiver = worldOf({ ...mission, lineup: { ...sender.lineup, fixed: true } });
  expect(squadronsMet(worldOf(mission), low)).not.toEqual(sent);
  expect(squadronsMet(receiver, low)).toEqual(sent);
  expect(resumeFrom(checkpointOf(receiver)).lineup).toEqual({
    fixed: true,
    waveThreats: sender.lineup.waveThreats,
    forks: sender.lineup.forks,
  });
});
