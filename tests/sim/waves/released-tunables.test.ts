import { expect, test } from "vitest";
import { wasTunable } from "../../../src/sim/waves/released-tunables.ts";
import { checkWave } from "../../../src/sim/waves/schema.ts";
import RELEASED from "../../fixtures/tunables-0.1.json";

const tuning = (enemy, tune) => () => checkWave({ name: "old", squadrons: [{ at: 0, enemy, tune }] });

/** `silo.missile.chase.tracker2.speed` was also `silo.missile.tracker.speed` and `silo.missile.speed`. */
const namesFor = (full) => [
  full,
  full.replace(/\w+\.([a-z]+)\d*\.(\w+)$/i, "$1.$2"),
  full.replace(/\w+\.\w+\.(\w+)$/, "$1"),
];

test.each(Object.entries(RELEASED))(
  "every name that version 0.1 could tune on %s is accepted, over its range",
  (enemy, ranges) => {
    for (const end of [0, 1]) {
      const entries = Object.entries(ranges).flatMap(([full, range]) =>
        namesFor(full).map((name) => [name, Number(range.split(" ")[end])]),
      );
      // Whatever the enemy is like today.
      expect(entries.filter(([name, value]) => !wasTunable(enemy, name, value))).toEqual([]);
      expect(tuning(enemy, Object.fromEntries(entries))).not.toThrow();
    }
  },
);

test("a name that never was, or a value that was out of range, is still refused", () => {
  expect(tuning("albatross", { "cruise.fan.petals": 3 })).toThrow(/no such parameter/);
  expect(tuning("albatross", { "cruise.fan.bullets": 99 })).toThrow(/tune.cruise.fan.bullets/);
});
