import { createWorld } from "softkey-squadron";
import { expect, test } from "vitest";
import { optionsForChallenge, worldOptions } from "../../src/app/run-options.ts";
import { challengeFrom } from "../../src/app/run-replay.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { challengeLink, readLink } from "../../src/platform/links.ts";
import { MAX_LINK_LENGTH } from "../../src/replay/challenge.ts";
import { DEFAULT_SETTINGS } from "../../src/save/settings.ts";
import { runOf } from "../save/device.ts";
import { play } from "../sim/play.ts";

/** Flies up to so many waves, with lives to spare, and gives each wave's arrivals. */
function squadronsMet(world, pilot, waves) {
  const met = new Map();
  world.player.lives = 99;
  play(world, createPilot(pilot, world.seed), ({ stage, progress: { wave, arrivals, phase } }) => {
    const name = `${stage}-${wave}`;
    if (phase === "waves" && !met.has(name))
      met.set(
        name,
        arrivals.map(({ kind, x, flagged }) => `${name} ${kind} ${x} ${flagged}`),
      );
    return met.size > waves;
  });
  return [...met.values()];
}

test.each([
  { mode: "campaign", level: "normal", seed: 1 },
  { mode: "loop", level: "hard", seed: 2 },
  { mode: "mission", level: "easy", seed: 5, stage: 3 },
  { mode: "mission", level: "normal", seed: 6, stage: 5 },
  { mode: "daily", level: "normal", seed: 20270301 },
])("any two pilots meet the sender's squadrons in $mode, $level", (options) => {
  const sender = runOf(createWorld(options));
  const sent = squadronsMet(sender.world, "regular", 20);
  const link = challengeLink(challengeFrom(sender), "https://example.test/");
  const [novice, expert] = ["novice", "expert"].map((pilot) => {
    const asked = optionsForChallenge(readLink(link).challenge);
    return squadronsMet(createWorld(worldOptions(asked, DEFAULT_SETTINGS)), pilot, 26);
  });
  expect(link.length).toBeLessThanOrEqual(MAX_LINK_LENGTH);
  expect(sent.flat().length).toBeGreaterThan(20);
  expect(novice.slice(0, sent.length)).toEqual(sent);
  expect(expert).toEqual(novice);
});

test.each([
  { mode: "arms-race", level: "normal", seed: 3, alert: 8 },
  { mode: "endless", level: "ace", seed: 4, adaptive: false },
])("in $mode two pilots meet the sender's first round, and then what is bred against each", (options) => {
  const sender = runOf(createWorld(options));
  const sent = squadronsMet(sender.world, "regular", 8);
  const link = challengeLink(challengeFrom(sender), "https://example.test/");
  const [novice, expert] = ["novice", "expert"].map((pilot) => {
    const asked = optionsForChallenge(readLink(link).challenge);
    return squadronsMet(createWorld(worldOptions(asked, DEFAULT_SETTINGS)), pilot, 26);
  });
  expect(sent.flat().length).toBeGreaterThan(20);
  expect(novice.slice(0, sent.length)).toEqual(sent);
  expect(expert.slice(0, sent.length)).toEqual(sent);
  expect(expert).not.toEqual(novice);
});
