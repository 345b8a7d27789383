import { describe, expect, test } from "vitest";
import { createRadio } from "../../src/app/radio.ts";
import { suspend } from "../../src/app/run-storage.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { merge } from "../../src/save/merge.ts";
import { readSave } from "../../src/save/read-save.ts";
import { EMPTY_SAVE } from "../../src/save/save.ts";
import { DEFAULT_SETTINGS } from "../../src/save/settings.ts";
import { createWorld, PLANES, step, ticks } from "../../src/sim/internal.ts";
import { createDevice, runOf } from "../save/device.ts";

const listener =
  (before = [], coached = false) =>
  () => ({
    hasHeard: (once) => before.includes(once),
    coached,
    settings: DEFAULT_SETTINGS,
  });

const starts = (shown) => shown.filter((line, at) => line && line !== shown[at - 1]);

/** What is on the radio at each tick of a flight. */
function listen(pilot, seconds, options = {}, who = listener()) {
  const world = createWorld({ seed: 1, level: "normal", ...options });
  const heard = new Set();
  const radio = createRadio(world, heard, who);
  const shown = Array.from({ length: ticks(seconds) }, () => {
    step(world, pilot(world));
    return radio(world);
  });
  return { world, heard, shown, names: starts(shown).flatMap(({ once }) => once ?? []) };
}

describe("the wingmate", () => {
  test.each([1, 2, 3])("teaches a novice to steer, then the other basics, once each (seed %i)", (seed) => {
    const { names, heard } = listen(createPilot("novice", seed), 90, { seed });
    expect(names[0]).toBe("lesson-steer");
    expect([...heard]).toEqual(expect.arrayContaining(["lesson-chasers", "lesson-hitbox", "lesson-bomb"]));
    expect(new Set(names).size).toBe(names.length);
  });

  test.each([1, 2, 3])(
    "leaves a first minute of at most five lines, with pauses between (seed %i)",
    (seed) => {
      const { shown } = listen(createPilot("novice", seed), 60, { seed });
      expect(starts(shown).length).toBeLessThanOrEqual(5);
      expect(shown.filter(Boolean).length).toBeLessThan(ticks(25));
      expect(shown.filter((line, at) => line && shown[at - 15] && shown[at - 15] !== line)).toEqual([]);
    },
  );

  test("waits for a player who has not moved, and leaves one who has", () => {
    const steering = (pilot) => listen(pilot, 9).shown[ticks(8)]?.once === "lesson-steer";
    expect(steering(createPilot("idle", 1))).toBe(true);
    expect(steering(() => ({ dx: 2, dy: 0, fire: true, bomb: false }))).toBe(false);
  });

  test.each(PLANES)(
    "gives a coached player no basics, but the chain, the threat and the %s's trick",
    (plane) => {
      const { names } = listen(createPilot("regular", 1), 75, { plane, mode: "mission" }, listener([], true));
      expect(names.toSorted()).toEqual(["lesson-chain", "lesson-threat", `lesson-${plane}`].toSorted());
    },
  );
});

test("nothing that was heard is said again, and the battle is the same", () => {
  const first = listen(createPilot("regular", 1), 60);
  const second = listen(createPilot("regular", 1), 60, {}, listener([...first.heard]));
  expect(first.names).toContain("1-opening");
  expect(second.names.filter((name) => first.heard.has(name))).toEqual([]);
  expect(JSON.stringify(second.world)).toBe(JSON.stringify(first.world));
});

describe("when lines meet", () => {
  const STORY = { text: "A line of the story, of the usual length.", once: "story", priority: "story" };

  /** `said` has what is said at each second. */
  function hear(said, seconds) {
    const world = createWorld({ seed: 1, level: "normal" });
    const heard = new Set();
    const radio = createRadio(world, heard, listener([], true));
    const shown = Array.from({ length: ticks(seconds) }, (_, tick) =>
      radio({ ...world, events: (said[tick / 60] ?? []).map((line) => ({ type: "radio", ...line })) }),
    );
    return { shown, texts: starts(shown).map(({ text }) => text), heard: [...heard] };
  }

  test("an enemy cuts in at once, and the story is told again, and only then heard", () => {
    const said = { 0: [STORY], 1: [{ text: "Left." }] };
    expect(hear(said, 2).shown[60].text).toBe("Left.");
    expect(hear(said, 3).heard).toEqual([]);
    expect(hear(said, 10)).toMatchObject({ texts: [STORY.text, "Left.", STORY.text], heard: ["story"] });
  });

  test("a scene goes before an enemy's line, which goes before the story", () => {
    const said = { 0: [STORY, { text: "Left." }, { text: "Oh.", priority: "scene" }] };
    expect(hear(said, 10).texts).toEqual(["Oh.", "Left.", STORY.text]);
  });

  test("an aside that cannot be said in time is dropped, unheard", () => {
    const chatter = Object.fromEntries([2, 4, 6, 8].map((second) => [second, [{ text: `At ${second}.` }]]));
    const { texts, heard } = hear(
      { 0: [{ text: "At 0." }, { ...STORY, priority: "aside" }], ...chatter },
      20,
    );
    expect(texts).toEqual(["At 0.", "At 2.", "At 4.", "At 6.", "At 8."]);
    expect(heard).toEqual([]);
  });

  test("a line that was said as a run was stored is shown when it goes on", () => {
    const world = createWorld({ seed: 1, level: "normal" });
    const radio = createRadio(
      { ...world, events: [{ type: "radio", ...STORY }] },
      new Set(),
      listener([], true),
    );
    expect(radio(world).text).toBe(STORY.text);
  });
});

describe("the save", () => {
  test("keeps what a run has heard, and is coached by the last of the basics", async () => {
    const device = createDevice();
    const run = runOf(createWorld({ seed: 1, level: "normal" }));
    run.heard.add("1-opening").add("lesson-bomb");
    suspend(await device.open(), run);
    expect((await device.restart()).save).toMatchObject({
      heard: ["1-opening", "lesson-bomb"],
      coached: true,
    });
  });

  test("joins what two devices have heard, and loses only a name that is damaged", () => {
    const saveOf = (heard) => ({ ...EMPTY_SAVE, heard });
    expect(merge(saveOf(["a", "b"]), saveOf(["b", "c"])).heard).toEqual(["a", "b", "c"]);
    expect(readSave(JSON.stringify(saveOf(["a", 7, "c"]))).save.heard).toEqual(["a", "c"]);
  });
});
