import { describe, expect, test } from "vitest";
import { createWorld, inEnglish, ticks } from "../../src/sim/internal.ts";
import { band, boxAt, overlaps } from "../../src/view/captions/box.ts";
import { createCaptions, layOut, updateCaptions } from "../../src/view/captions/captions.ts";
import { LARGE, SMALL } from "../../src/view/text/index.ts";
import { alone, textOf, watch } from "./staging.ts";

const SET_PIECE = { type: "setPiece", title: "The bridge", hint: "Drop it under the convoy" };
const COMBINATION = { type: "combination", name: "hive", x: 120, y: 300 };
const bonus = (name, points = 500) => ({ type: "bonus", bonus: name, points, x: 60, y: 120 });
const feat = (name, title) => ({ ...bonus("feat"), name, title });

/** An empty field. `pass` lets so many seconds go by after some events, and gives the labels that came up, in order. */
function field(options = {}, display = {}) {
  const world = createWorld({ seed: 1, level: "normal", ...options });
  world.progress.phase = "waves";
  const scene = { world, plane: world.player, display };
  const captions = createCaptions();
  const shown = () => layOut(captions, scene);
  function pass(seconds, ...events) {
    const labels = new Set();
    for (let tick = 0; tick < ticks(seconds); tick++) {
      Object.assign(world, { tick: world.tick + 1, events: tick === 0 ? events : [] });
      updateCaptions(captions, scene);
      for (const { label } of shown()) labels.add(label);
    }
    return [...labels];
  }
  return { world, scene, pass, shown };
}

const texts = (labels) => labels.map(({ text }) => inEnglish(text));

test("captions take turns, the rarest first", () => {
  const { pass, shown } = field();
  expect(texts(pass(1, SET_PIECE, COMBINATION))).toEqual(["Hive"]);
  expect(texts(pass(3))).toEqual(["Hive", "The bridge"]);
  expect(shown()).toHaveLength(1);
});

test("once a minute's large captions are spent the rest are small, but for the rarest", () => {
  const { pass } = field();
  const styles = (...events) => events.map((event) => pass(5, event)[0].style).join(" ");
  expect(styles(SET_PIECE, SET_PIECE, SET_PIECE, SET_PIECE)).toBe("title title title plate");
  expect(styles(COMBINATION, COMBINATION, COMBINATION)).toBe("title title plate");
  pass(60);
  expect(styles(SET_PIECE)).toBe("title");
});

describe("a pay-off", () => {
  test("is one number, however many come together", () => {
    expect(texts(field().pass(1, bonus("formation"), bonus("cancel", 70)))).toEqual(["+570"]);
  });

  test("is named in the first stages only if a medal counts it, and only once", () => {
    const { pass } = field();
    expect(texts(pass(3, bonus("swift"), feat("rescue", "Rescued")))).toEqual(["+1000"]);
    expect(texts(pass(3, feat("caught", "Caught tired")))).toEqual(["Caught tired", "+500"]);
    expect(texts(pass(3, feat("caught", "Caught tired")))).toEqual(["+500"]);
  });

  test("is named in a later stage, and in a wave that is flown alone", () => {
    expect(texts(field({ stage: 3 }).pass(1, bonus("swift")))).toContain("Swift");
    const { pass } = field({ scene: { name: "own", squadrons: [{ at: 0, enemy: "gnat" }] } });
    expect(texts(pass(1, feat("own", "My feat")))).toContain("My feat");
  });
});

describe("a caption", () => {
  test("comes where there are no bullets", () => {
    const { world, pass, shown } = field();
    world.bullets = [150, 170, 190].map((y) => ({ x: 120, y, vx: 0, vy: 0 }));
    pass(0.1, SET_PIECE);
    expect(overlaps(shown()[0].box, band(145, 50))).toBe(false);
  });

  test.each([
    [
      "the plane",
      ({ world }, box) => boxAt(Object.assign(world.player, { y: box.top }), { width: 30, height: 30 }),
    ],
    ["the page's own words", ({ scene }, box) => Object.assign(scene, { covered: [box] }).covered[0]],
  ])("steps aside for %s", (_, intrude) => {
    const place = field();
    place.pass(0.1, SET_PIECE);
    const intruder = intrude(place, place.shown()[0].box);
    expect(place.shown()).toEqual([]);
    place.pass(0.1);
    expect(overlaps(place.shown()[0].box, intruder)).toBe(false);
  });

  test("that has no room for a while is shown for its full time afterwards", () => {
    const { scene, pass, shown } = field();
    pass(0.1, COMBINATION);
    scene.covered = [band(0, 400)];
    expect(pass(4)).toEqual([]);
    scene.covered = [];
    pass(2);
    expect(shown()).toHaveLength(1);
  });

  test("goes under an enemy that flies across it", () => {
    const { world, pass, shown } = field();
    pass(0.1, SET_PIECE);
    const [{ box, isUnder }] = shown();
    world.enemies = [{ ...alone("gnat").enemies[0], x: 120, y: box.top }];
    expect([isUnder, shown()[0].isUnder]).toEqual([false, true]);
  });
});

test("large text enlarges a caption's hint, and wraps it to the field", async () => {
  const { tickWith, run, draw } = await watch(alone("scout"), { largeText: true });
  tickWith(SET_PIECE);
  run(60);
  expect(textOf(draw().calls, LARGE)).toContain("THEBRIDGEDROPITUNDERTHECONVOY");
  const [{ lines }] = field({}, { largeText: true }).pass(0.1, SET_PIECE);
  expect(lines).toHaveLength(3);
});

test("the HUD's foot gives way to a radio that lies over it", async () => {
  const { playable, draw } = await watch(alone("scout"));
  expect(textOf(draw().calls, SMALL)).toContain("SPREAD");
  playable.covered = [band(360, 40)];
  expect(textOf(draw().calls, SMALL)).not.toContain("SPREAD");
});
