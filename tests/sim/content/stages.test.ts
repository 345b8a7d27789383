import { describe, expect, test } from "vitest";
import { KINDS, STAGES } from "../../../src/sim/content/index.ts";
import { checkWave } from "../../../src/sim/waves/schema.ts";

const kindsIn = (stages) =>
  new Set(
    stages.flatMap(({ waves }) => waves.flatMap(({ squadrons }) => squadrons.map(({ enemy }) => enemy))),
  );

describe.each(STAGES.map((stage, index) => [stage.title, stage, index]))("%s", (_, stage, index) => {
  test("has twelve waves besides its mid-boss, each of which passes the schema for wave files", () => {
    expect(stage.waves.filter(({ name }) => name !== stage.midboss).length).toBeGreaterThanOrEqual(12);
    expect(kindsIn([stage])).toContain(stage.midboss);
    for (const wave of stage.waves) expect(checkWave(JSON.parse(JSON.stringify(wave)))).toEqual(wave);
  });

  test("brings an enemy that no earlier stage has", () => {
    const earlier = kindsIn(STAGES.slice(0, index));
    const fresh = [...kindsIn([stage])].filter((kind) => !earlier.has(kind));
    expect(fresh.filter((kind) => KINDS[kind].role === "regular")).not.toEqual([]);
  });
});

test("no two waves share a name", () => {
  const names = STAGES.flatMap(({ waves }) => waves.map(({ name }) => name));
  expect(new Set(names).size).toBe(names.length);
});

test("every kind has its two lines for the field guide", () => {
  expect(Object.values(KINDS).filter(({ thinks, beat }) => !thinks || !beat)).toEqual([]);
});
