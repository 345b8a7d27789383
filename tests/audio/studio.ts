/** Records the game's own mixer, and measures the recordings. */
import { LIBRARY } from "../../src/audio/library.ts";
import { arrangeTune } from "../../src/audio/synth/arrange.ts";
import { type Command, Mixer } from "../../src/audio/synth/mixer.ts";
import { BLOCK } from "../../src/audio/synth/voice.ts";

const RATE = 44_100;

export const tune = (name): Command => ({ type: "tune", name });
export const effect = (name, pan = 0, semitones = 0): Command => ({ type: "effect", name, pan, semitones });
export const scoreOf = (name) => arrangeTune(LIBRARY.tunes[name], LIBRARY.kit);

export function studio(library = LIBRARY, rate = RATE) {
  const mixer = new Mixer(rate, library);
  return (seconds, ...commands: Command[]) => {
    for (const command of commands) mixer.runCommand(command);
    const length = BLOCK * Math.ceil((seconds * rate) / BLOCK);
    const take = { left: new Float32Array(length), right: new Float32Array(length) };
    mixer.render(take.left, take.right);
    return take;
  };
}

export const excerpt = ({ left, right }, from, seconds) => ({
  left: left.subarray(from * RATE, (from + seconds) * RATE),
  right: right.subarray(from * RATE, (from + seconds) * RATE),
});

const decibels = (amplitude) => 20 * Math.log10(amplitude);

export function peak({ left, right }) {
  let most = 0;
  for (let i = 0; i < left.length; i++) most = Math.max(most, Math.abs(left[i]), Math.abs(right[i]));
  return decibels(most);
}

/** RMS of the two sides' mean, in dBFS, through a two-pole Butterworth high-pass that stands for a phone's speaker. */
export function loudness({ left, right }, cutoffHertz = 300) {
  const tuning = (2 * Math.PI * cutoffHertz) / RATE;
  let [low, band, energy] = [0, 0, 0];
  for (let i = 0; i < left.length; i++) {
    low += tuning * band;
    const high = (left[i] + right[i]) / 2 - low - Math.SQRT2 * band;
    band += tuning * high;
    energy += high * high;
  }
  return decibels(Math.sqrt(energy / left.length));
}

/** The loudness of its loudest tenth of a second. */
export function loudest(take) {
  const windows = Math.floor(take.left.length / RATE / 0.05) - 1;
  return Math.max(...Array.from({ length: windows }, (_, i) => loudness(excerpt(take, i * 0.05, 0.1))));
}
