import { describe, expect, test } from "vitest";
import { ticks } from "../../../../src/sim/field.ts";
import { ofType, play } from "../../play.ts";
import { destroy, every, firingUnder, holding, startWave, strikers, wait, waitFor } from "./setting.ts";

describe("the flight deck", () => {
  test("a jet that is left alone takes off, and pays nothing for it", () => {
    const world = startWave("scramble", ["standby"]);
    waitFor(world, "standby");
    expect(ofType(wait(world, 3), "kill")).toEqual([]);
    expect(every(world, "jet")).toHaveLength(3);
    expect(world.wrecks).toEqual([]);
  });

  test("one that is hit burns its whole row", () => {
    const world = startWave("scramble", ["standby"]);
    destroy(world, waitFor(world, "standby"));
    wait(world, 3);
    expect(world.wrecks).toHaveLength(3);
    expect(every(world, "jet")).toEqual([]);
  });
});

describe("the trench", () => {
  const GATES = ["gate", "winch"];

  test.each([8, 40, 80, 120, 160, 200, 232])("a plane that keeps to x = %i meets a gate", (x) => {
    const pilot = holding(() => ({ x, y: 330 }), false);
    expect(strikers(play(startWave("trench-run", GATES), pilot, ticks(20)))).toContain("gate");
  });

  test("breaking a winch widens its gate's gap", () => {
    const gapAfter = (act) => {
      const world = startWave("trench-run", GATES);
      act(world, waitFor(world, "winch"));
      const { y } = waitFor(world, "gate", 330);
      const xs = every(world, "gate")
        .filter((block) => block.y === y)
        .map(({ x }) => x)
        .sort((one, other) => one - other);
      return Math.max(...xs.slice(1).map((x, index) => x - xs[index]));
    };
    expect(gapAfter(destroy)).toBeGreaterThan(gapAfter(() => {}) + 40);
  });
});

describe("the reactor", () => {
  const start = () => {
    const world = startWave("reactor-core", ["reactor", "pump", "turret", "depot"]);
    return { world, core: waitFor(world, "reactor", 130) };
  };

  test("is shuttered while one pump runs, and open when none does", () => {
    const { world, core } = start();
    destroy(world, ...every(world, "pump").slice(0, -1));
    world.player.weapon = "piercing";
    play(world, firingUnder(core), ticks(1.5));
    expect(core.hp).toBe(core.maxHp);
    destroy(world, ...every(world, "pump"));
    play(world, firingUnder(core), ticks(0.5));
    expect(core.hp).toBeLessThan(core.maxHp);
  });

  test("does not draw homing shots away from the pumps", () => {
    const { world, core } = start();
    world.player.weapon = "homing";
    play(world, firingUnder(core), ticks(5.5));
    expect(every(world, "pump").length).toBeLessThan(3);
  });

  test("takes everything round it along", () => {
    const { world, core } = start();
    destroy(world, core);
    wait(world, 1);
    expect(world.tally.feats.meltdown).toBe(1);
    expect(world.enemies).toEqual([]);
  });
});
