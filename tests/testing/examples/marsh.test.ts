import { at, attack, boss, guns, moves, stage, vee, wave } from "softkey-squadron/ai";
import { fly } from "softkey-squadron/testing";
import { expect, test } from "vitest";

const heron = boss({
  name: "heron",
  hp: 300,
  size: [80, 30],
  attacks: [
    attack({ name: "peck", title: "Peck", does: [moves.sway(), guns.fan()] }),
    attack({ name: "whirl", title: "Whirl", does: [moves.sway(), guns.spiral()] }),
  ],
});

const marsh = stage({
  title: "Salt Marsh",
  briefing: "Something waits in the reeds.",
  landscape: "islands",
  waves: [wave("reeds", [at(0, vee({ enemy: "scout", count: 5 }))])],
  boss: "heron",
});

test("the expert meets both of the heron's attacks, and wins", () => {
  const flight = fly(marsh, { kinds: [heron], pilot: "expert" });
  expect(flight.enemy("heron").states).toEqual(["peck", "whirl"]);
  expect(flight.world.status).toBe("won");
});
