import { behaviour, blackboard, enemy, flyTo, lerp } from "softkey-squadron/ai";
import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";

const haunts = blackboard({ name: "haunts", scope: "lasting", initial: { x: 120 } });

const lieInWait = behaviour({
  name: "lieInWait",
  about: "Waits above the place where the player used to be, and notes where they are now.",
  enter: (_self, world) => ({ x: haunts.get(world).x, y: 100 }),
  update(self, world, _params, post) {
    flyTo(self, post, 120);
    haunts.set(world, { x: lerp(haunts.get(world).x, world.player.x, 0.05) });
  },
});

const lurker = enemy({
  name: "lurker",
  hp: 10,
  size: [16, 16],
  mind: { states: { wait: { does: [lieInWait()] } } },
});

test("a lurker waits where the player flew last time", () => {
  const first = fly(place(lurker), { player: { x: 30, y: 330 }, seconds: 3 });
  expect(first.enemy().at(3).x).toBeCloseTo(120);

  const second = fly(place(lurker), { player: { x: 200, y: 330 }, seconds: 3, lasting: first.world.lasting });
  expect(second.enemy().at(3).x).toBeCloseTo(30, 0);
});
