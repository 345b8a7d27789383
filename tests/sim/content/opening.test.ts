/** A newcomer's first five minutes: stage 1, and stage 2 as far as its mid-boss. */
import { describe, expect, test } from "vitest";
import { KINDS, STAGES } from "../../../src/sim/content/index.ts";
import { SIDES, wavesAlong } from "../../../src/sim/set-pieces/routes.ts";
import { comesOn } from "../../../src/sim/waves/wave.ts";

const [first, second] = STAGES;

const routesOf = (stage, side) => stage.routes.map((route) => wavesAlong(stage, route, side));

/** At any threat, on normal. */
const kindsIn = ({ squadrons }) =>
  squadrons.filter((each) => comesOn(each, "normal")).map(({ enemy }) => enemy);

const fights = (kind) => KINDS[kind].role !== "scenery";

describe.each(SIDES.flatMap((one) => SIDES.map((two) => [one, two])))("going %s and then %s", (one, two) => {
  /** For each opening, the kinds of each of its waves. */
  const openings = routesOf(first, one).flatMap((start) =>
    routesOf(second, two).map((route) => {
      const rest = route.map(kindsIn);
      const midway = rest.findIndex((kinds) => kinds.includes(second.midboss));
      return [...start.map(kindsIn), [first.boss], ...rest.slice(0, midway)];
    }),
  );

  test("meets at most 14 kinds that fight, bosses included, and 19 with the scenery", () => {
    for (const opening of openings) {
      const met = [...new Set(opening.flat())];
      expect(met.filter(fights).length).toBeLessThanOrEqual(14);
      expect(met.length).toBeLessThanOrEqual(19);
    }
  });

  test("meets them one to a wave", () => {
    for (const opening of openings) {
      const newcomers = opening.map((kinds, index) => {
        const earlier = opening.slice(0, index).flat();
        return [...new Set(kinds)].filter((kind) => fights(kind) && !earlier.includes(kind));
      });
      expect(newcomers.filter(({ length }) => length > 1)).toEqual([]);
    }
  });
});
