import { expect, test } from "vitest";
import { KIT } from "../../src/audio/instruments.ts";
import { arrangeTune } from "../../src/audio/synth/arrange.ts";
import { readChord, readPitch, readRow } from "../../src/audio/synth/notation.ts";
import { title } from "../../src/audio/tunes/title.ts";

const arrange = (change) => arrangeTune({ ...title, sections: [{ ...title.sections[0], ...change }] }, KIT);

test("a row holds, rests and divides its steps", () => {
  expect(readRow("a -,b . - c,d")).toEqual([
    { symbol: "a", start: 0, length: 1.5 },
    { symbol: "b", start: 1.5, length: 0.5 },
    { symbol: "c", start: 4, length: 0.5 },
    { symbol: "d", start: 4.5, length: 0.5 },
  ]);
});

test("notes and chords are read as musicians write them", () => {
  expect(["C4", "A4", "F#5", "Bb3"].map(readPitch)).toEqual([60, 69, 78, 58]);
  expect(readChord("Bbm7")).toEqual({ root: 10, intervals: [0, 3, 7, 10] });
});

test("the bass follows two chords in a bar, and does not hold one into the other", () => {
  const patch = { ...title.sections[0].lead };
  const { notes, seconds } = arrange({ bars: "Am E | . . . . . . . .", bass: [patch, "1 - 3 - - - 5 8"] });
  const line = notes.filter((note) => note.patch === patch);
  expect(line.map(({ pitch }) => pitch)).toEqual(["A2", "C3", "B3", "E4"].map(readPitch));
  expect(line[1].start + line[1].length).toBeLessThan(seconds / 2);
});

test.each([
  [{ bars: "C | C5 - -" }, '"C5 - -" is not 8 steps long'],
  [{ bars: "C | H5 - - - - - - -" }, '"H5" is not a note'],
  [{ bars: "C | C - - - - - - -" }, '"C" is not a note'],
  [{ bars: "Cdim | C5 - - - - - - -" }, '"Cdim" is not a chord'],
  [{ bars: "m | C5 - - - - - - -" }, '"m" is not a chord'],
  [{ bass: [title.sections[0].lead, "2 - - - - - - -"] }, '"2" is not x, 1, 3, 5 or 8'],
  [{ drums: "z . . . . . . ." }, '"z" is not a drum'],
])("mistake %# is named", (change, message) => {
  expect(() => arrange(change)).toThrow(message);
});
