import { fly, guns, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { doing } from "../helpers.ts";

const gunner = doing(guns.single({ meanDelay: 0.3, deviation: 0 }));

test.each([
  ["above the screen", { x: 120, y: -1 }, { x: 120, y: 5 }],
  ["beside the screen", { x: 241, y: 100 }, { x: 235, y: 100 }],
  ["the bottom strip", { x: 200, y: 320 }, { x: 200, y: 319 }],
  ["point-blank range", { x: 40, y: 145 }, { x: 40, y: 144 }],
])("nothing is fired from %s, but it is from just outside", (_, inside, outside) => {
  const shots = (where) => fly(place(gunner, where), { player: { x: 40, y: 200 }, seconds: 2 }).shots;
  expect(shots(inside)).toEqual([]);
  expect(shots(outside)).not.toEqual([]);
});

test("nothing is fired at a player who has been shot down", () => {
  const { events, shots } = fly({ stage: 3, boss: true }, { threat: 1, seconds: 120 });
  const deaths = events.filter(({ type }) => type === "death");
  expect(deaths).not.toEqual([]);
  for (const death of deaths)
    expect(shots.filter(({ seconds }) => seconds >= death.seconds && seconds < death.seconds + 1)).toEqual(
      [],
    );
});
