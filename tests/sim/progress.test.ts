import { createWorld } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { createPilot } from "../../src/pilots/index.ts";
import { KINDS, STAGES } from "../../src/sim/content/index.ts";
import { onField, ticks } from "../../src/sim/field.ts";
import { canContinue, continueRun, MAX_CONTINUES } from "../../src/sim/run.ts";
import { FIRE, ofType, play, STILL } from "./play.ts";

const immortal = (options) =>
  createWorld({ seed: 1, level: "normal", debug: { immortal: true }, ...options });

describe("the campaign", () => {
  test.each([1, 2, 3])("a scripted player beats stage 1 on easy (seed %i)", (seed) => {
    const world = createWorld({ seed, level: "easy" });
    const sweep = ({ tick }) => ({
      ...FIRE,
      dx: (tick + 50) % 200 < 100 ? 1.4 : -1.4,
      bomb: tick % 3000 === 0,
    });
    play(world, sweep, ({ progress }) => progress.phase === "tally");
    expect(world.status).toBe("playing");
    expect(world.progress.bossDown).toBe(true);
  });

  test.each([1, 2, 3])("a player who never moves loses stage 1 on normal (seed %i)", (seed) => {
    const world = createWorld({ seed, level: "normal" });
    play(world, FIRE);
    expect(world).toMatchObject({ status: "lost", stage: 1 });
  });

  test("its five stages follow one another, meet every kind of enemy, and end in a win", () => {
    const world = immortal();
    const events = play(world, createPilot("expert", 1));
    expect(world.status).toBe("won");
    expect(ofType(events, "stageClear").map(({ stage }) => stage)).toEqual([1, 2, 3, 4, 5]);
    expect(new Set(ofType(events, "spawn").map(({ kind }) => kind))).toEqual(new Set(Object.keys(KINDS)));
    expect(world.tick / ticks(60)).toBeGreaterThan(13);
    expect(world.tick / ticks(60)).toBeLessThan(18);
  });

  test.each([0, 0.5, 1])(
    "at threat %d the screen is never empty for 3 s between briefing and boss",
    (threat) => {
      const world = immortal({ threat, adaptive: false, plane: "needle" });
      let empty = 0;
      let longest = 0;
      play(world, createPilot("expert", 1), ({ progress, enemies }) => {
        empty = progress.phase === "waves" && !enemies.some((enemy) => onField(enemy)) ? empty + 1 : 0;
        longest = Math.max(longest, empty);
        return false;
      });
      expect(longest).toBeLessThan(ticks(3));
    },
  );

  test("killing fast brings the boss sooner and pays better than letting enemies pass", () => {
    const [fighter, pacifist] = [true, false].map((fire) => {
      const world = immortal({ adaptive: false });
      const pilot = createPilot("expert", 1);
      play(
        world,
        () => ({ ...pilot(world), fire, bomb: false }),
        ({ progress }) => progress.phase === "boss",
      );
      return world;
    });
    expect(fighter.tick).toBeLessThan(pacifist.tick * 0.8);
    expect(fighter.score).toBeGreaterThan(pacifist.score);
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

  test("a cleared stage repairs the plane and awards the medals earned", () => {
    const world = immortal({ boss: true });
    world.player.hp = 1;
    play(world, createPilot("expert", 1), ({ cleared }) => cleared.length > 0);
    expect(world.player.hp).toBe(world.player.maxHp);
    expect(world.cleared[0].medals).toEqual(["survivor", "sweeper"]);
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
