import { behaviour, distance, enemy, flyTo, guns, inReach, tree } from "softkey-squadron/ai";
import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";

const hop = behaviour({
  name: "hop",
  about: "Flies to above where the player was.",
  enter: (_self, { player }) => inReach(player.x, 90),
  status: (self, _world, _params, goal) => (distance(self, goal) < 1 ? "success" : "running"),
  update: (self, _world, _params, goal) => flyTo(self, goal, 150),
});

const flea = enemy({
  name: "flea",
  hp: 10,
  size: [16, 16],
  mind: { states: { hunt: { does: [tree.sequence(hop(), tree.during({ seconds: 2 }, guns.single()))] } } },
});

test("a flea fires only once it has landed", () => {
  const [first] = fly(place(flea), { player: { x: 40, y: 330 }, seconds: 4 }).shots;
  expect(first.x).toBeCloseTo(40, -0.5);
});
