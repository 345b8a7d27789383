import { fly } from "softkey-squadron/vitest";
import { expect, test } from "vitest";
import { heron, heronry } from "./herons.ts";

const watching = { kinds: [heron], ghost: true, seconds: 6 };

test("the herons call by turns, which their squad's blackboard deals out", () => {
  const { enemies } = fly(heronry, watching);
  const callersAt = (seconds: number) => enemies.map((track) => track.at(seconds).state === "call");
  expect([0.5, 1.7, 2.9].map(callersAt)).toEqual([
    [true, false],
    [false, true],
    [true, false],
  ]);
});

test("they perch lower for a player whom they have met", () => {
  const first = fly(heronry, watching);
  const second = fly(heronry, { ...watching, lasting: first.world.lasting });
  expect([first, second].map(({ enemies }) => Math.round(enemies[0].at(3).y))).toEqual([40, 60]);
});
