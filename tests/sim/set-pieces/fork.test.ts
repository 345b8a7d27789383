import { continueRun, createGame, createWorld } from "softkey-squadron";
import { at, either, fork, single, stage, wave } from "softkey-squadron/ai";
import { describe, expect, test } from "vitest";
import { optionsForChallenge } from "../../../src/app/run-options.ts";
import { chosenSide } from "../../../src/pilots/forks.ts";
import { createPilot } from "../../../src/pilots/index.ts";
import { readChallenge, writeChallenge } from "../../../src/replay/challenge.ts";
import { configOf } from "../../../src/replay/run-config.ts";
import { STAGES } from "../../../src/sim/content/index.ts";
import { checkpointOf, RULES_VERSION, range, resumeFrom, ticks } from "../../../src/sim/internal.ts";
import { SIDES, wavesAlong } from "../../../src/sim/set-pieces/routes.ts";
import { ofType, play, STILL } from "../play.ts";

const towards =
  (x) =>
  ({ player }) => ({ ...STILL, dx: x - player.x });
const [goLeft, goRight] = [towards(40), towards(200)];

/** Stage 1, at the last wave before its fork. */
function nearFork(options = {}) {
  const start = createWorld({ seed: 1, level: "normal", ...options });
  return resumeFrom({ ...checkpointOf(start), wave: 2 }, { immortal: true });
}

/** Flies until the first wave of a branch has begun. */
const flyFork = (world, control) => play(world, control, ({ progress }) => progress.wave > 3);
const lastWave = (events) => ofType(events, "wave").at(-1).name;

describe("flying a fork", () => {
  test.each([
    [goLeft, /reef-patrol/, "shield"],
    [goRight, /scouts|fish-hook/, "bomb"],
  ])("the plane's side picks the waves and the gift", (control, first, gift) => {
    const world = nearFork();
    expect(lastWave(flyFork(world, control))).toMatch(first);
    expect(world.pickups.map(({ supply }) => supply)).toEqual([gift]);
  });

  test("the player may change their mind, and drifting back to the middle does not change it", () => {
    for (const [first, second, side] of [
      [goLeft, goRight, "right"],
      [goRight, goLeft, "left"],
    ]) {
      const world = nearFork();
      play(world, first, ({ progress }) => progress.fork);
      play(world, first, ticks(2));
      play(world, second, ticks(1));
      flyFork(world, towards(120));
      expect(world.lineup.forks).toEqual([[1, side]]);
    }
  });

  test("the signs wait until the last wave is gone, even for a player who shoots nothing", () => {
    const world = nearFork();
    play(world, STILL, ({ progress }) => progress.fork);
    expect(world.enemies).toEqual([]);
  });

  test("one who does not choose is sent each way by some seeds", () => {
    const sides = range(8).map((seed) => {
      const world = nearFork({ seed });
      flyFork(world, STILL);
      return world.lineup.forks[0][1];
    });
    expect(new Set(sides)).toEqual(new Set(SIDES));
  });

  test.each([goLeft, goRight])("a checkpoint keeps the choice, and does not ask again", (control) => {
    const world = nearFork();
    const flown = lastWave(flyFork(world, control));
    const resumed = resumeFrom(JSON.parse(JSON.stringify(checkpointOf(world))));
    const events = flyFork(resumed, control === goLeft ? goRight : goLeft);
    expect(lastWave(events)).toBe(flown);
    expect(ofType(events, "fork")).toEqual([]);
  });

  test("a continue that goes back past it offers it again", () => {
    const world = nearFork();
    flyFork(world, goLeft);
    world.status = "lost";
    continueRun(world);
    expect(lastWave(flyFork(world, goRight))).toMatch(/scouts|fish-hook/);
    expect(world.lineup.forks).toEqual([[1, "right"]]);
  });

  test.each([goLeft, goRight])("a challenge goes its sender's way, wherever the plane is", (control) => {
    const sender = nearFork();
    const flown = lastWave(flyFork(sender, control));
    const link = writeChallenge({ ...configOf(sender), score: 10, speed: 1, rules: RULES_VERSION }, 2000);
    const { lineup } = optionsForChallenge(readChallenge(link));
    expect(lastWave(flyFork(nearFork({ lineup }), control === goLeft ? goRight : goLeft))).toBe(flown);
  });

  test("a pilot takes the side of its seed, and the seeds are even", () => {
    for (const seed of range(6)) {
      const world = nearFork();
      flyFork(world, createPilot("novice", seed));
      expect(world.lineup.forks).toEqual([[1, chosenSide(seed, 1)]]);
    }
    const lefts = range(400).filter((seed) => chosenSide(seed, 1 + (seed % 5)) === "left");
    expect(Math.abs(lefts.length - 200)).toBeLessThan(25);
  });
});

describe("an author's fork", () => {
  const [a, b, c] = [..."abc"].map((name) => wave(name, [at(0, single({ enemy: "gnat" }))]));
  const branch = (...waves) => ({ title: "Way", hint: "Gnats", gives: "bomb", waves });
  const stageOf = (...waves) =>
    stage({ title: "Marsh", briefing: "Reeds.", landscape: "islands", boss: "albatross", waves });

  test("is flown in their game, even as the first thing in a stage", () => {
    const marsh = stageOf(fork({ left: branch(a), right: branch(either([b], [c])) }), a);
    const game = createGame({ stages: [marsh] });
    const flown = (control) => {
      const world = game.createWorld({ seed: 1, level: "easy", stage: 6 });
      const events = play(world, control, ({ progress }) => progress.phase === "warning");
      return ofType(events, "wave")
        .map(({ name }) => name)
        .join("");
    };
    expect(flown(goLeft)).toBe("aa");
    expect(flown(goRight)).toMatch(/^[bc]a$/);
  });

  const even = () => fork({ left: branch(a), right: branch(b) });
  test.each([
    [() => stageOf(fork({ left: branch(a), right: branch(b, c) })), /left has 1 and right 2/],
    [() => stageOf(even(), even()), /only one fork/],
    [() => fork({ left: branch(even()), right: branch(b) }), /left.waves: a branch cannot hold another fork/],
    [() => fork({ left: branch(a), right: branch() }), /right.waves: a branch needs at least one wave/],
    [() => fork({ left: branch(a), right: { ...branch(b), gives: "gold" } }), /right.gives/],
  ])("is refused with a reason if it cannot be flown", (write, reason) => {
    expect(write).toThrow(reason);
  });
});

/** The kind that is outwitted for each feat that a medal counts. */
const MINDS = {
  caught: "dodger",
  turnabout: "stalker",
  ambush: "hunter",
  medicFirst: "medic",
  beheaded: "leader",
};

describe.each(STAGES)("$title", (each) => {
  const routes = (side) => each.routes.map((route) => wavesAlong(each, route, side));

  test("has at least four waves on each way that the other never meets, and different gifts", () => {
    for (const [side, other] of [SIDES, SIDES.toReversed()]) {
      const elsewhere = new Set(routes(other).flat());
      const own = routes(side).map((waves) => waves.filter((one) => !elsewhere.has(one)).length);
      expect(Math.min(...own)).toBeGreaterThanOrEqual(4);
    }
    expect(each.signposts.left.gives).not.toBe(each.signposts.right.gives);
  });

  test("has what each of its medals needs, and an elite for hard, on every route at the lowest threat", () => {
    for (const waves of SIDES.flatMap(routes)) {
      const sent = waves.flatMap(({ squadrons }) => squadrons).filter(({ minThreat }) => !minThreat);
      for (const { feat, count } of each.medals) {
        const goals = waves.flatMap(({ place }) => place?.goals ?? []).filter((goal) => goal.feat === feat);
        const minds = sent
          .filter(({ enemy }) => enemy === MINDS[feat])
          .flatMap(({ count = 1 }) => range(count));
        expect(goals.length + minds.length, feat).toBeGreaterThanOrEqual(count);
      }
      expect(sent.some(({ minLevel }) => minLevel === "hard")).toBe(true);
    }
  });
});
