import { behaviour, condition, enemy, flyTo, on, px, pxPerSecond } from "softkey-squadron/ai";
import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";

const shadow = behaviour({
  name: "shadow",
  about: "Stays straight above the player.",
  parameters: { speed: pxPerSecond(90, "Top speed"), gap: px(150, "How far above the player it stays") },
  update(self, { player }, { speed, gap }) {
    flyTo(self, { x: player.x, y: player.y - gap }, speed);
  },
});

const linedUp = condition({
  name: "linedUp",
  about: "It is over the player.",
  update: (self, { player }) => Math.abs(self.x - player.x) < 1,
});

const moth = enemy({
  name: "moth",
  hp: 10,
  size: [16, 16],
  mind: { states: { follow: { does: [shadow({ gap: 200 })], exits: [on(linedUp(), "rest")] }, rest: {} } },
});

test("a moth comes to rest above the player", () => {
  const track = fly(place(moth), { player: { x: 40, y: 330 }, seconds: 3 }).enemy();
  expect(track.firstIn("rest").x).toBeCloseTo(40, -0.5);
});
