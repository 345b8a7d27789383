import fc from "fast-check";
import { expect, test } from "vitest";
import { STAGES } from "../../../src/sim/content/index.ts";
import { checkWave, WaveError } from "../../../src/sim/waves/schema.ts";

const of = (...squadrons) => ({ name: "test", squadrons });
const gnats = (fields) => of({ at: 0, enemy: "gnat", ...fields });

test("every wave of the game passes unchanged through JSON and the schema", () => {
  for (const wave of STAGES.flatMap(({ waves }) => waves))
    expect(checkWave(JSON.parse(JSON.stringify(wave)))).toEqual(wave);
});

test.each([
  [null, "wave: expected an object with the fields name, place, squadrons, but got null"],
  [{ squadrons: [] }, "name: this field is required"],
  [{ ...of(), name: "x".repeat(41) }, /^name: expected text of 1 to 40 characters, but got "x{39}…$/],
  [{ ...of(), waves: [] }, "waves: unknown field; expected one of name, place, squadrons"],
  [{ name: "test", squadrons: {} }, "squadrons: expected a list of squadrons, but got {}"],
  [of({ at: 0, enemy: "gnat" }, { enemy: "gnat" }), "squadrons[1].at: this field is required"],
  [gnats({ at: -1 }), "squadrons[0].at: expected a number from 0 to 300, but got -1"],
  [gnats({ at: Number.NaN }), "squadrons[0].at: expected a number from 0 to 300, but got NaN"],
  [gnats({ enemy: "Gnat" }), /^squadrons\[0\].enemy: expected one of .*gnat, .*but got "Gnat"$/],
  [gnats({ enemy: "engine" }), /^squadrons\[0\].enemy: expected one of/],
  [gnats({ count: 2.5 }), "squadrons[0].count: expected a whole number from 1 to 50, but got 2.5"],
  [gnats({ count: 51 }), "squadrons[0].count: expected a whole number from 1 to 50, but got 51"],
  [gnats({ lane: "4" }), 'squadrons[0].lane: expected a number from 1 to 7, but got "4"'],
  [gnats({ formation: "v" }), 'formation: expected one of line, vee, column, pincer, but got "v"'],
  [gnats({ path: "wavy" }), "path: expected one of straight, sine, zigzag, arc, loop, spline"],
  [gnats({ path: "spline" }), 'squadrons[0].via: this field is required when path is "spline"'],
  [gnats({ via: [[1, 2, 3]] }), "squadrons[0].via[0]: expected a pair, each a number from -600 to 600"],
  [gnats({ chaserShare: [0, 2] }), "chaserShare: expected a number from 0 to 1, or a pair of them"],
  [gnats({ behind: "yes" }), "behind: expected true or false"],
  [gnats({ cargo: "gold" }), "cargo: expected one of power, wingman"],
  [gnats({ lanes: 2 }), "squadrons[0].lanes: unknown field; expected one of at, enemy, count"],
  [gnats({ tune: { sped: 90 } }), "tune.sped: gnat has no such parameter; expected one of speed"],
  [gnats({ tune: { speed: 9000 } }), "tune.speed: expected a number from 10 to 360, but got 9000"],
  [gnats({ tune: { speed: "fast" } }), 'tune.speed: expected a number, but got "fast"'],
])("fault %# is named: $1", (data, message) => {
  expect(() => checkWave(data)).toThrow(message);
});

test("2,000 spawns are allowed, and one more is not", () => {
  const full = Array(40).fill({ at: 0, enemy: "gnat", count: 50 });
  expect(checkWave(of(...full)).squadrons).toHaveLength(40);
  expect(() => checkWave(of(...full, { at: 0, enemy: "gnat" }))).toThrow(
    "2001 spawns are more than the limit of 2000",
  );
});

test("any value in any field passes, or gives a WaveError of one line", () => {
  const field = fc.oneof(
    fc.constantFrom("at", "enemy", "count", "via", "chasers", "tune", "a\nb"),
    fc.string(),
  );
  const isHandled = (name, value) => {
    try {
      checkWave(gnats({ [name]: value }));
    } catch (error) {
      expect(error).toBeInstanceOf(WaveError);
      expect(error.message).toMatch(/^squadrons\[0\].*$/);
    }
  };
  fc.assert(fc.property(field, fc.jsonValue(), isHandled), { seed: 1, numRuns: 500 });
});
