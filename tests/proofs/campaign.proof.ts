/** What holds for whole runs. `npm run balance` measures the rest, over many seeds. */
import { createWorld } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { camper } from "../../src/pilots/cheats.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { KINDS, STAGES } from "../../src/sim/content/index.ts";
import { vixensFate } from "../../src/sim/content/rival/defeat.ts";
import { canContinue, continueRun, MAX_CONTINUES } from "../../src/sim/continue.ts";
import { onField, PLAYER_BOUNDS, ticks } from "../../src/sim/field.ts";
import { sum } from "../../src/sim/math/lists.ts";
import { isForkOpen } from "../../src/sim/set-pieces/fork.ts";
import { ofType, play, STILL } from "../sim/play.ts";

const immortal = (options) =>
  createWorld({ seed: 1, level: "normal", debug: { immortal: true }, ...options });

/** Checks that the five stages end in a win, with no lull of 3 s, and gives the minutes that they took. */
function minutesToWin(seed, threat) {
  const world = immortal({ seed, threat, adaptive: false, plane: "needle" });
  let empty = 0;
  let longest = 0;
  const events = play(world, createPilot("expert", seed), ({ progress, enemies }) => {
    // A fork's signs are something to do, so they stop the count. The emptiness before and after them still adds up.
    if (isForkOpen(world)) return false;
    empty = progress.phase === "waves" && !enemies.some((enemy) => onField(enemy)) ? empty + 1 : 0;
    longest = Math.max(longest, empty);
    return false;
  });
  expect(world.status).toBe("won");
  expect(ofType(events, "stageClear").map(({ stage }) => stage)).toEqual([1, 2, 3, 4, 5]);
  expect(longest).toBeLessThan(ticks(3));
  return world.tick / ticks(60);
}

describe("the campaign", () => {
  test.each([0, 0.5, 1])("at threat %d it is won with no lull, in 13 to 20 minutes on average", (threat) => {
    const seeds = [1, 2, 3];
    const mean = sum(seeds.map((seed) => minutesToWin(seed, threat))) / seeds.length;
    expect(mean).toBeGreaterThan(13);
    expect(mean).toBeLessThan(20);
  });

  test("between them, its routes meet every kind of enemy", () => {
    const fights = STAGES.flatMap(({ waves }, index) => [
      ...waves.map((scene) => ({ stage: index + 1, scene })),
      { stage: index + 1, boss: true, mode: "practice" },
    ]);
    const met = fights.flatMap((fight) => {
      const world = immortal({ ...fight, level: "hard", threat: 0.7, adaptive: false });
      vixensFate.set(world, { fate: "downed" });
      const events = play(world, createPilot("expert", 1));
      return ofType(events, "spawn").map(({ kind }) => kind);
    });
    expect(Object.keys(KINDS).filter((kind) => !met.includes(kind))).toEqual([]);
  });

  test("a camper does not clear stage 2 on normal, wherever it sits", () => {
    const { left, right, top, bottom } = PLAYER_BOUNDS;
    const seats = [top, 120, 220, 320, bottom].flatMap((y) =>
      [left, 30, 60, 90, 120, 150, 180, 210, right].map((x) => ({ x, y })),
    );
    const clearsTwo = (seat) => {
      const world = createWorld({ seed: 1, level: "normal" });
      play(world, camper(seat));
      return world.cleared.length >= 2;
    };
    expect(seats.filter(clearsTwo)).toEqual([]);
  });

  test("a player who never fires and cannot die earns no bonus, and loses to the last boss on every continue", () => {
    const world = immortal();
    play(world, STILL, ticks(40 * 60));
    expect(world.cleared.map(({ bonus }) => bonus)).toEqual([0, 0, 0, 0]);
    while (canContinue(world)) {
      continueRun(world);
      expect(ofType(play(world, STILL, ticks(5 * 60)), "spawn")[0].kind).toBe("overlord");
    }
    expect(world).toMatchObject({ status: "lost", stage: 5, continues: MAX_CONTINUES });
  });
});

test.each(STAGES.map((stage, index) => [stage.boss, index + 1]))(
  "practice against the %s goes through three phases or more, and ends with it",
  (boss, stage) => {
    const world = immortal({ mode: "practice", stage, boss: true });
    const events = play(world, createPilot("expert", 1));
    expect(ofType(events, "phase").filter(({ kind }) => kind === boss).length).toBeGreaterThanOrEqual(2);
    expect(ofType(events, "kill").some(({ kind }) => KINDS[kind].role === "part")).toBe(true);
    expect(world).toMatchObject({ status: "won", stage });
  },
);

test.each(["novice", "regular", "expert", "idle", "camper", "sandbagger"])(
  "Endless ends for the %s pilot",
  (name) => {
    const world = createWorld({ seed: 1, level: "easy", mode: "endless" });
    play(world, createPilot(name, 1), ticks(60 * 60));
    expect(world.status).toBe("lost");
  },
);
