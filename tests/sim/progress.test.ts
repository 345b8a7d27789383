import { createWorld } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { createPilot } from "../../src/pilots/index.ts";
import { FIRE, play } from "./play.ts";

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

  test("killing fast brings the boss sooner and pays better than letting enemies pass", () => {
    const [fighter, pacifist] = [true, false].map((fire) => {
      const world = immortal({ adaptive: false });
      const pilot = createPilot("expert", 1);
      // A set piece's ground takes as long to pass either way, so it is not counted.
      let time = 0;
      const flying = () => {
        if (world.scroll >= world.progress.heldUntil) time++;
        return { ...pilot(world), fire, bomb: false };
      };
      play(world, flying, ({ progress }) => progress.phase === "boss");
      return { time, score: world.score };
    });
    expect(fighter.time).toBeLessThan(pacifist.time * 0.8);
    expect(fighter.score).toBeGreaterThan(pacifist.score);
  });

  test("a cleared stage repairs the plane and awards the medals earned", () => {
    const world = immortal({ boss: true });
    world.player.hp = 1;
    play(world, createPilot("expert", 1), ({ cleared }) => cleared.length > 0);
    expect(world.player.hp).toBe(world.player.maxHp);
    expect(world.cleared[0].medals).toEqual(["survivor", "sweeper"]);
  });
});
