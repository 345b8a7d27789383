import { enemy, guns, moves, tree, when } from "softkey-squadron/ai";
import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";

const flee = tree.sequence(when.healthBelow({ threshold: 0.3 }), tree.branch("flee", moves.flee()));

const strike = tree.sequence(
  tree.once(when.playerWithin({ trigger: 220 })),
  tree.branch({ name: "aim", tell: "lock" }, tree.during({ seconds: 0.5 }, moves.facePlayer())),
  tree.branch("fire", tree.during({ seconds: 1 }, guns.fan({ meanDelay: 0.4 }))),
);

const shrike = enemy({
  name: "shrike",
  hp: 40,
  size: [20, 20],
  mind: {
    states: { cruise: { does: [tree.selector(flee, tree.cooldown({ seconds: 2 }, strike), moves.sway())] } },
  },
});

test("a shrike strikes when the player comes near, then rests", () => {
  const player = (seconds: number) => ({ x: 120, y: seconds < 1 ? 380 : 250 });
  const track = fly(place(shrike), { player, seconds: 4, ghost: true }).enemy();
  expect(track.states).toEqual(["cruise", "aim", "fire", "cruise"]);
});

test("a hurt shrike flees instead", () => {
  const track = fly(place(shrike, { hp: 10 }), { player: { x: 120, y: 380 }, seconds: 1 }).enemy();
  expect(track.states.at(-1)).toBe("flee");
  expect(track.volleys).toEqual([]);
});
