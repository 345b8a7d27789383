import { at, column, line, pincer, single, vee, wave } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { above, below } from "../../../src/sim/waves/builders.ts";

test("the builders make plain data, the same as a wave file holds", () => {
  const three = { enemy: "gnat", count: 3 };
  const built = wave("all", [
    at(0, line(three), vee(three)),
    at(2, above(0.5, column(three)), below(0.5, pincer(three))),
    at(4, single({ enemy: "dodger" })),
  ]);
  expect(built).toStrictEqual({
    name: "all",
    squadrons: [
      { at: 0, ...three, formation: "line" },
      { at: 0, ...three, formation: "vee" },
      { at: 2, ...three, formation: "column", minThreat: 0.5 },
      { at: 2, ...three, formation: "pincer", maxThreat: 0.5 },
      { at: 4, enemy: "dodger" },
    ],
  });
});
