/** What the results say of a run. */
import { expect, test } from "vitest";
import { adviceOn, culpritIn } from "../../src/career/advice.ts";
import { haulOf, shortfallOf } from "../../src/career/medal-notes.ts";
import { createWorld, medalsOf, stageOf, step } from "../../src/sim/internal.ts";

/** Sits still until it is shot down. Gives the world, and what struck it before each death. */
function lose(options, bomb = false) {
  const world = createWorld({ seed: 2, level: "ace", ...options });
  let [struck, killer] = [];
  while (world.status === "playing") {
    step(world, { dx: 0, dy: 0, fire: false, bomb });
    if (world.events.some(({ type }) => type === "death")) killer = struck;
    struck = world.events.find(({ type }) => type === "struck")?.by ?? struck;
  }
  return { world, killer };
}

test.each(["campaign", "arms-race"])(
  "the culprit in %s is what took the last life, and has a title",
  (mode) => {
    const { world, killer } = lose({ mode });
    expect(culpritIn(world)).toMatchObject({
      name: killer,
      title: expect.stringMatching(/^[A-Z][A-Za-z' -]+$/),
    });
  },
);

test("the advice is about bombs, sitting still or the culprit, whichever is true", () => {
  expect(adviceOn(lose({}).world)).toContain("3 bombs left");
  const { world } = lose({}, true);
  expect(adviceOn(world)).toContain("still for 100%");
  world.playStyle.still = 0;
  expect(adviceOn(world)).toBe(culpritIn(world).beat);
  expect(adviceOn(createWorld({ seed: 1, level: "normal" }))).toBeUndefined();
});

test("a medal that was missed says what it asks and how near the stage came", () => {
  const tally = { deaths: 3, kills: 25, enemies: 100, nearMisses: 10, feats: { caught: 1 } };
  expect(medalsOf(stageOf(1)).map((medal) => shortfallOf(medal, tally))).toEqual([
    "Lose no life. You lost 3.",
    "Down 90% of the enemy. You got 25%.",
    "Have 60 near misses. You had 10.",
    "Sink all three tankers in the harbour.",
    "Catch 4 dodgers out. You got 1.",
  ]);
  expect(shortfallOf(medalsOf(stageOf(1))[1], { ...tally, kills: 95 })).toContain("and the boss");
});

test("a campaign's haul has the medals of every stage, though its last won none", () => {
  const cleared = [
    { stage: 1, medals: ["survivor", "catcher"] },
    { stage: 2, medals: ["survivor"] },
  ];
  expect(haulOf({ cleared, tally: { stage: 3, medals: [] } })).toMatchObject([
    { title: "Survivor", stages: [1, 2] },
    { title: "Catcher", stages: [1] },
  ]);
});
