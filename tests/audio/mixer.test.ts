import { afterEach, describe, expect, test, vi } from "vitest";
import { EFFECTS } from "../../src/audio/effects.ts";
import { patch } from "../../src/audio/instruments.ts";
import { LIBRARY } from "../../src/audio/library.ts";
import { arrangeEffect } from "../../src/audio/synth/arrange.ts";
import { EFFECT_CHANNELS } from "../../src/audio/synth/mixer.ts";
import { Voice } from "../../src/audio/synth/voice.ts";
import { TICKS_PER_SECOND, TRANSFORM_TICKS } from "../../src/sim/internal.ts";
import { BREAK_UP_SECONDS, TITLE_DELAY_SECONDS } from "../../src/timing.ts";
import { effect, excerpt, loudest, loudness, peak, studio, tune } from "./studio.ts";

const NAMES = Object.keys(EFFECTS);
const times = (count, command) => Array(count).fill(command);
const effectsOnly = { ...LIBRARY, tunes: {} };

afterEach(() => vi.restoreAllMocks());

test.each(NAMES)("%s plays every note, is heard on a phone, and ends", (name) => {
  const started = vi.spyOn(Voice.prototype, "start");
  const record = studio(effectsOnly);
  const take = record(7, effect(name));
  expect(started).toHaveBeenCalledTimes(arrangeEffect(EFFECTS[name]).notes.length);
  expect(loudest(excerpt(take, 0, 1))).toBeGreaterThan(EFFECTS[name].priority > 0 ? -27 : -37);
  expect(peak(record(0.1))).toBeLessThan(-80);
});

test.each([
  ["midbossKill", BREAK_UP_SECONDS.midboss],
  ["bossKill", BREAK_UP_SECONDS.boss],
  ["transform", TRANSFORM_TICKS / TICKS_PER_SECOND],
  ["attack", TITLE_DELAY_SECONDS],
])("%s strikes as the picture does, at %f s", (name, seconds) => {
  const take = studio()(seconds + 0.2, effect(name));
  expect(loudness(excerpt(take, seconds, 0.1))).toBeGreaterThan(
    loudness(excerpt(take, seconds - 0.11, 0.1)) + 3,
  );
});

test.each(["spreadShot", "piercingShot", "homingShot"])("%s held down is far quieter than a tune", (name) => {
  const record = studio();
  const firing = Math.max(...times(10, effect(name)).map((shot) => loudness(record(0.1, shot))));
  expect(firing).toBeLessThan(loudness(studio()(4, tune("islands"))) - 10);
});

test.each([22_050, 44_100, 48_000, 96_000])("at %i Hz no pile-up over music clips", (rate) => {
  const record = studio(LIBRARY, rate);
  record(0.2, tune("boss"));
  const piles = [NAMES.map((name) => effect(name)), times(50, effect("carpet", -0.7))];
  const peaks = [...piles, ...piles].map((pile) => peak(record(0.3, ...pile)));
  for (const level of peaks) expect(level).toBeLessThanOrEqual(-1);
  expect(Math.max(...peaks)).toBeGreaterThan(-1.1);
});

describe("the cap on effects", () => {
  /** How many effects play: identical tones add up exactly, so the peak counts them. */
  function count(...names) {
    const tone = (priority, gain) => ({ priority, gap: 0, layers: [[patch({ sustain: 1 }), "A5", 1, gain]] });
    const effects = {
      minor: tone(0, 0.01),
      major: tone(1, 0.01),
      mutedMinor: tone(0, 0),
      mutedMajor: tone(1, 0),
    };
    const level = (list) =>
      peak(excerpt(studio({ ...effectsOnly, effects })(0.5, ...list.map((name) => effect(name))), 0.3, 0.1));
    return Math.round(10 ** ((level(names) - level(["minor"])) / 20));
  }

  test("holds however many are asked for", () => {
    expect(count(...times(3, "minor"))).toBe(3);
    expect(count(...times(25, "minor"))).toBe(EFFECT_CHANNELS);
  });

  test("a minor effect never silences a major one", () => {
    expect(count(...times(EFFECT_CHANNELS, "major"), "mutedMinor")).toBe(EFFECT_CHANNELS);
  });

  test("a major effect takes the place of a minor one", () => {
    expect(count(...times(EFFECT_CHANNELS - 1, "mutedMajor"), "minor", "mutedMajor")).toBe(0);
    expect(count(...times(EFFECT_CHANNELS, "mutedMinor"), "major")).toBe(1);
  });

  test("among equals the oldest gives way", () => {
    expect(count("minor", ...times(EFFECT_CHANNELS - 1, "mutedMinor"))).toBe(1);
    expect(count("minor", ...times(EFFECT_CHANNELS, "mutedMinor"))).toBe(0);
  });
});

test.each([44_100, 48_000])("at %i Hz, A4 is 440 Hz", (rate) => {
  const effects = { fork: { priority: 0, gap: 0, layers: [[patch({ sustain: 1 }), "A4", 3, 0.5]] } };
  const second = studio({ ...effectsOnly, effects }, rate)(2, effect("fork")).left.slice(-rate);
  const crossings = second.filter((sample, i) => sample >= 0 && second[i - 1] < 0).length;
  expect(Math.abs(crossings - 440)).toBeLessThanOrEqual(1);
});

test("an effect panned left is louder on the left", () => {
  const { left, right } = studio()(0.3, effect("smallKill", -0.7));
  expect(peak({ left, right: left })).toBeGreaterThan(peak({ left: right, right }) + 10);
});

test("each volume silences its own side of the mix only", () => {
  const level = (music, effects, command) => {
    const record = studio();
    record(0.5, { type: "volumes", music, effects });
    return peak(record(0.5, command));
  };
  expect(level(0, 1, tune("title"))).toBeLessThan(-90);
  expect(level(1, 0, effect("carpet"))).toBeLessThan(-90);
  expect(level(1, 0, tune("title"))).toBeGreaterThan(-15);
  expect(level(0, 1, effect("carpet"))).toBeGreaterThan(-15);
});

test("a tune that is stopped is gone in a fifth of a second", () => {
  const record = studio();
  record(1, tune("arctic"));
  record(0.2, tune(null));
  expect(peak(record(0.5))).toBeLessThan(-80);
});
