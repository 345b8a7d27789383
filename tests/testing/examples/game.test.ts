import { createGame } from "softkey-squadron";
import { at, enemy, guns, inPhases, moves, stage, traits, vee, wave } from "softkey-squadron/ai";
import { expect, test } from "vitest";

const heron = enemy({
  name: "heron",
  role: "boss",
  hp: 600,
  size: [80, 30],
  stay: 90,
  mounts: [{ kind: "gunpod", x: 0, y: 12 }],
  mind: {
    habits: [traits.phases({ phases: 2 })],
    states: { fight: { does: [moves.sway(), inPhases([1], guns.fan()), inPhases([2], guns.spiral())] } },
  },
});

const marsh = stage({
  title: "Salt Marsh",
  briefing: "Something waits in the reeds.",
  landscape: "islands",
  boss: "heron",
  waves: [wave("reeds", [at(0, vee({ enemy: "scout", count: 5 }))])],
});

test("the marsh is stage 6, and ends with the heron", () => {
  const { createWorld, step } = createGame({ kinds: [heron], stages: [marsh] });
  const world = createWorld({ seed: 1, level: "easy", stage: 6 });
  while (world.bossId === null && world.status === "playing") {
    step(world, { dx: 0, dy: 0, fire: true, bomb: false });
  }
  expect(world.enemies.find(({ id }) => id === world.bossId)?.kind).toBe("heron");
});
