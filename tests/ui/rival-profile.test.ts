import { expect, test } from "vitest";
import { BLANK_FILE } from "../../src/sim/internal.ts";
import { profileOf } from "../../src/ui/rival-profile.ts";

const profile = (notes) => profileOf({ ...BLANK_FILE, ...notes });
const HABITS = {
  height: "L".repeat(40),
  seat: "LLLR".repeat(10),
  hurt: "K".repeat(9),
  dodge: "R".repeat(20),
};

test("a blank file rates nobody", () => {
  expect(profile({})).toMatchObject({ nickname: "Stranger", habits: [], predictability: undefined });
});

test("it lists the three most telling habits, and names the player for the first", () => {
  const { nickname, habits, verdict } = profile(HABITS);
  expect([nickname, verdict, habits.map(({ share }) => share)]).toEqual([
    "Portside",
    undefined,
    [0.75, 1, 1],
  ]);
});

test("a player who keeps to one thing is predictable, and one with no habit is not", () => {
  const mixed = profile({ seat: "LMRRMLMMLRLLRMRLRRLMLMRMMRLLMRLRM", dodge: "LRRLLLRLRRRLRLLRRLRL" });
  expect(profile({ dodge: "L".repeat(40) }).predictability).toBeGreaterThan(0.95);
  expect(mixed.predictability).toBeLessThan(0.5);
  expect(mixed).toMatchObject({ nickname: "Static", verdict: "I can't read you. Yet." });
});

test("proving her wrong again and again earns a name of its own", () => {
  expect(profile({ ...HABITS, guesses: "YNN".repeat(4) })).toMatchObject({
    nickname: "The Fox",
    guesses: { right: 4, wrong: 8 },
  });
});
