import { afterEach, describe, expect, test, vi } from "vitest";
import { LIBRARY } from "../../src/audio/library.ts";
import { readChord, readPitch, readRow, words } from "../../src/audio/synth/notation.ts";
import { Voice } from "../../src/audio/synth/voice.ts";
import { tuneFor } from "../../src/audio/tune-for.ts";
import { TUNES } from "../../src/audio/tunes/index.ts";
import { createWorld } from "../../src/sim/create.ts";
import { ticks } from "../../src/sim/field.ts";
import { continueRun, createGame, KINDS, nemesisOf, step } from "../../src/sim/internal.ts";
import { LANDSCAPES } from "../../src/sim/names.ts";
import { PHASE_TICKS } from "../../src/sim/progress.ts";
import { buildPack } from "../../src/sim/tooling.ts";
import { STILL } from "../sim/play.ts";
import { excerpt, loudness, peak, scoreOf, studio, tune } from "./studio.ts";

const barsOf = (sections) =>
  sections.flatMap(({ bars }) =>
    bars
      .trim()
      .split("\n")
      .map((text) => {
        const [harmony, melody] = text.split("|");
        return { text, chords: words(harmony).map(readChord), melody, marks: readRow(melody) };
      }),
  );

/** Whether a note belongs to the chord under it. */
function fits({ chords }, { symbol, start }) {
  const { root, intervals } = chords[Math.floor((start / 8) * chords.length)];
  return intervals.includes((readPitch(symbol) - root) % 12);
}

afterEach(() => vi.restoreAllMocks());

describe.each(Object.entries(TUNES))("%s", (name, written) => {
  const bars = barsOf(written.sections);

  test("every bar is eight steps long", () => {
    for (const { melody } of bars) expect(words(melody)).toHaveLength(8);
    expect(scoreOf(name).seconds).toBeCloseTo((bars.length * 4 * 60) / written.tempo);
  });

  test("the melody starts each bar and holds each long note on a note of its chord", () => {
    const clashes = bars.filter((bar) =>
      bar.marks.some((mark) => (mark.start === 0 || mark.length > 2) && !fits(bar, mark)),
    );
    expect(clashes.map(({ text }) => text)).toEqual([]);
  });

  test("a note outside its chord is reached or left by step, and the range can be hummed", () => {
    const line = bars.flatMap((bar) =>
      bar.marks.map((mark) => ({ pitch: readPitch(mark.symbol), fits: fits(bar, mark), bar: bar.text })),
    );
    const stranded = line.filter(
      ({ pitch, fits }, i) =>
        !fits && ![line[i - 1], line[i + 1]].some((next) => Math.abs(next?.pitch - pitch) <= 2),
    );
    expect(stranded).toEqual([]);
    const pitches = line.map(({ pitch }) => pitch);
    expect(Math.max(...pitches) - Math.min(...pitches)).toBeLessThanOrEqual(21);
  });

  test("it plays every note, under the limiter, as loud as the others, and mostly where a phone can", () => {
    const { seconds, notes } = scoreOf(name);
    const started = vi.spyOn(Voice.prototype, "start");
    const take = studio()(seconds - 0.01, tune(name));
    expect(started).toHaveBeenCalledTimes(notes.length);
    expect(peak(take)).toBeLessThan(-2);
    expect(loudness(take), "Raise its gain").toBeGreaterThan(-22.5);
    expect(loudness(take), "Lower its gain").toBeLessThan(-20.5);
    expect(loudness(take, 1) - loudness(take)).toBeLessThan(2);
  }, 60_000);
});

describe.each(Object.entries(TUNES).filter(([, { loops }]) => loops))("%s as a loop", (name, written) => {
  test("it has two different sections, and 16 bars or more of melody", () => {
    const different = [...new Set(written.sections.map(({ bars }) => bars))];
    expect(different.length).toBeGreaterThanOrEqual(2);
    expect(barsOf(different.map((bars) => ({ bars }))).length).toBeGreaterThanOrEqual(16);
  });

  test("across the loop it sounds just as if it were written out twice", () => {
    const rate = 4001;
    const twice = { ...written, sections: [...written.sections, ...written.sections] };
    const [looped, writtenOut] = [written, twice].map((only) =>
      studio({ ...LIBRARY, tunes: { only } }, rate)(scoreOf(name).seconds + 1, tune("only")).left.slice(
        -2 * rate,
      ),
    );
    const difference = looped.map((sample, i) => sample - writtenOut[i]);
    expect(peak({ left: looped, right: looped })).toBeGreaterThan(-20);
    expect(peak({ left: difference, right: difference })).toBeLessThan(-60);
  }, 60_000);
});

test.each(["cleared", "gameOver"])("%s plays once, and ends in silence", (name) => {
  const { seconds } = scoreOf(name);
  expect(peak(excerpt(studio()(seconds + 3, tune(name)), seconds + 2, 1))).toBeLessThan(-80);
});

test("a hushed tune keeps its melody, and loses its drums and bass", () => {
  const [a] = TUNES.race.sections;
  const started = vi.spyOn(Voice.prototype, "start");
  studio(LIBRARY, 4001)(5, tune("race"), { type: "hush", isHushed: true });
  const patches = new Set(started.mock.calls.map(([{ patch }]) => patch));
  expect(patches).toEqual(new Set([a.lead, a.chords[0], a.arpeggio[0]]));
});

test.each([
  ["arms-race", 2, "waves", "race"],
  ["arms-race", 4, "boss", "boss"],
  ["arms-race", 5, "boss", "nemesis"],
  ["endless", 7, "briefing", "race"],
  ["endless", 10, "boss", "nemesis"],
])("in %s, round %i's %s is flown to %s", (mode, stage, phase, name) => {
  const world = createWorld({ seed: 1, level: "normal", mode, stage });
  expect(tuneFor({ ...world, progress: { ...world.progress, phase } })).toBe(name);
});

test("a nemesis's pack brings the tunes that it was bred to", () => {
  const { kinds, stages } = buildPack(
    nemesisOf(createWorld({ seed: 1, level: "normal", mode: "arms-race" })),
  );
  const world = createGame({ kinds, stages }).createWorld({
    seed: 1,
    level: "normal",
    mode: "practice",
    stage: 6,
  });
  const waves = tuneFor(world);
  world.progress.phase = "boss";
  expect([waves, tuneFor(world)]).toEqual(["race", "nemesis"]);
});

test("each stage has its own key and tempo", () => {
  const stages = LANDSCAPES.map((name) => TUNES[name]);
  expect(new Set(stages.map(({ tempo }) => tempo)).size).toBe(stages.length);
  expect(new Set(stages.map(({ sections }) => barsOf(sections)[0].chords[0].root)).size).toBe(stages.length);
});

test("the fanfare is over before the next stage starts", () => {
  expect(ticks(scoreOf("cleared").seconds)).toBeLessThan(PHASE_TICKS.tally);
});

describe("the finale", () => {
  const { attacks } = KINDS.overlord;

  function atBoss(options) {
    const world = createWorld({ seed: 1, level: "normal", ...options });
    while (world.progress.phase !== "boss") step(world, STILL);
    return world;
  }

  test("starts as Overlord transforms, outlasts the boss, and gives way when a continue starts the fight again", () => {
    const world = atBoss({ stage: 5, boss: true });
    const boss = world.enemies.find(({ id }) => id === world.bossId);
    const tunes = boss.plan.map(({ endsAt }) => {
      step(world, STILL);
      boss.hp = boss.maxHp * endsAt;
      return tuneFor(world);
    });
    expect(new Set(tunes).size).toBe(2);
    expect(tunes).toEqual(boss.plan.map(({ phase }) => (attacks[phase - 1].form > 1 ? "finale" : "boss")));
    expect(tuneFor({ ...world, bossId: null, enemies: [] })).toBe("finale");
    world.status = "lost";
    continueRun(world);
    while (world.progress.phase !== "boss") step(world, STILL);
    expect(tuneFor(world)).toBe("boss");
  });

  test.each([
    ["overlord", 1, "boss"],
    ["overlord", attacks.length, "finale"],
    ["leviathan", KINDS.leviathan.attacks.length, "boss"],
  ])("in Practice, %s's attack %i is flown to %s from the first tick", (boss, attack, name) => {
    expect(tuneFor(atBoss({ boss, attack }))).toBe(name);
  });
});

test.each([
  ["briefing", "playing", "canyon"],
  ["waves", "playing", "canyon"],
  ["warning", "playing", null],
  ["boss", "playing", "boss"],
  ["tally", "playing", "cleared"],
  ["tally", "won", "ending"],
  ["boss", "lost", "gameOver"],
])("in the %s of stage 2, when %s, the tune is %s", (phase, status, name) => {
  const world = createWorld({ seed: 1, level: "normal", stage: 2 });
  expect(tuneFor({ ...world, status, progress: { ...world.progress, phase } })).toBe(name);
});
