/** Bundled and run in each engine. It prints each battle's world after 10,000 ticks. */
import "./newer-arrays.js";
import { createPilot } from "../../src/pilots/index.ts";
import { createWorld, step } from "../../src/sim/index.ts";
import { between, createRng, happens } from "../../src/sim/math/random.ts";

const TICKS = 10_000;
const print = globalThis.print ?? console.log;

const BATTLES = [
  ...[1, 2, 3, 4, 5].flatMap((stage) => [
    { seed: stage, level: "hard", stage },
    { seed: stage, level: "ace", stage, boss: true, plane: "bison" },
  ]),
  { seed: 6, level: "normal", mode: "endless", plane: "needle" },
];

for (const options of BATTLES) {
  const world = createWorld(options);
  world.player.lives = 99;
  const hand = createRng(options.seed);
  let input = { dx: 0, dy: 0, fire: true, bomb: false };
  for (let tick = 0; tick < TICKS; tick++) {
    if (happens(hand, 3)) input = { ...input, dx: between(hand, -3, 3), dy: between(hand, -1.5, 2) };
    step(world, { ...input, bomb: happens(hand, 0.03) });
  }
  print(JSON.stringify(world));
}

// The same hand would wait a minute at each draft, so a pilot flies this one, through four breedings.
const race = createWorld({ seed: 7, level: "normal", mode: "arms-race" });
race.player.lives = 99;
const pilot = createPilot("regular", 7);
while (race.status === "playing") step(race, pilot(race));
print(JSON.stringify(race));
