/** One sounding note: two-operator FM, as on the ringtone chips of 2007, or a band of noise. */

/** A timbre. Times are seconds, and `decay` and `release` are how long it takes to fall to about a third. */
export interface Patch {
  level: number;
  attack: number;
  decay: number;
  /** The share of its level that it keeps while held. */
  sustain: number;
  release: number;
  /** The modulator's frequency over the note's: 1 is brassy, 2 hollow, a fraction metallic. */
  ratio: number;
  /** How far the modulator bends the wave, in cycles. It halves as the note decays. */
  bright: number;
  /** How far the modulator bends itself, in cycles, which makes it buzz. */
  feedback: number;
  /** In semitones. */
  vibrato: number;
  /** In semitones a second. */
  slide: number;
  /** Noise centred on the note, in place of a tone. */
  noise: boolean;
}

export interface Note {
  patch: Patch;
  /** In seconds. */
  start: number;
  length: number;
  /** In semitones, as MIDI counts them: 69 is A4. */
  pitch: number;
  gain: number;
  /** From -1, the left, to 1. */
  pan: number;
  /** It is of the drums or the bass, which a hushed tune leaves out. */
  isRhythm?: boolean;
}

export interface Stereo {
  left: Float32Array;
  right: Float32Array;
}

/** Samples between two updates of pitch and envelope. */
export const BLOCK = 64;

const TABLE_SIZE = 4096;
const SINE = Float32Array.from({ length: TABLE_SIZE }, (_, i) => Math.sin((2 * Math.PI * i) / TABLE_SIZE));
const sine = (cycles: number): number => SINE[(cycles * TABLE_SIZE) & (TABLE_SIZE - 1)] as number;

const VIBRATO_HERTZ = 5.5;
/** Vibrato swells over this long, so that only held notes have much. */
const VIBRATO_SECONDS = 0.4;
/** The release of a note that is cut short: quick, but without a click. */
const CUT_SECONDS = 0.012;
const INAUDIBLE = 0.002;

export class Voice {
  /** Null while the voice is free. */
  patch: Patch | null = null;
  private age = 0;
  private length = 0;
  private release = 0;
  private pitch = 0;
  private leftGain = 0;
  private rightGain = 0;
  private envelope = 0;
  private carrier = 0;
  private modulator = 0;
  private bend = 0;
  private low = 0;
  private band = 0;
  private seed = 0;
  private readonly wave = new Float32Array(BLOCK);

  start({ patch, length, pitch, gain, pan }: Note, panOffset: number, semitones: number): void {
    // Equal power: a quarter of a cycle lies between the left and the right.
    const place = (pan + panOffset + 1) / 8;
    this.patch = patch;
    this.length = length;
    this.release = patch.release;
    this.pitch = pitch + semitones;
    // The same note makes the same noise, as on a drum machine, and any other pitch makes another.
    this.seed = (this.pitch * 1e6) | 0;
    this.leftGain = patch.level * gain * sine(0.25 - place);
    this.rightGain = patch.level * gain * sine(place);
    this.age = this.envelope = this.carrier = this.modulator = this.bend = this.low = this.band = 0;
  }

  cut(): void {
    this.length = 0;
    this.release = CUT_SECONDS;
  }

  /** Adds its next block to the bus. */
  render({ left, right }: Stereo, sampleRate: number): void {
    const { patch, wave, age, leftGain, rightGain } = this;
    if (!patch) return;
    const seconds = BLOCK / sampleRate;
    const fresh = Math.exp(-age / patch.decay);
    const wobble = patch.vibrato * Math.min(1, age / VIBRATO_SECONDS) * sine(age * VIBRATO_HERTZ);
    const cycles = (440 * 2 ** ((this.pitch + patch.slide * age + wobble - 69) / 12)) / sampleRate;
    if (patch.noise) this.hiss(cycles);
    else this.sing(patch, cycles, (patch.bright * (1 + fresh)) / 2);

    this.age += seconds;
    const held = age < this.length;
    const from = this.envelope;
    this.envelope = held
      ? Math.min(1, this.age / patch.attack) * (patch.sustain + (1 - patch.sustain) * fresh)
      : from * Math.exp(-seconds / this.release);
    const slope = (this.envelope - from) / BLOCK;
    for (let i = 0; i < BLOCK; i++) {
      const sample = (wave[i] as number) * (from + slope * i);
      (left[i] as number) += sample * leftGain;
      (right[i] as number) += sample * rightGain;
    }
    if (this.envelope < INAUDIBLE && age > patch.attack) this.patch = null;
  }

  private sing({ ratio, feedback }: Patch, cycles: number, depth: number): void {
    let { carrier, modulator, bend } = this;
    for (let i = 0; i < BLOCK; i++) {
      // Averaging keeps the feedback from ringing at half the sample rate.
      bend = (bend + sine(modulator + bend * feedback)) / 2;
      this.wave[i] = sine(carrier + bend * depth);
      carrier += cycles;
      modulator += cycles * ratio;
    }
    this.carrier = carrier % 1;
    this.modulator = modulator % 1;
    this.bend = bend;
  }

  /** White noise through a state-variable filter, which is stable while `tuning` is at most 1. */
  private hiss(cycles: number): void {
    const tuning = Math.min(1, 2 * Math.PI * cycles);
    // A low band is narrow and holds less of the noise.
    const makeUp = 1 / Math.sqrt(tuning) / 2 ** 31;
    let { low, band, seed } = this;
    for (let i = 0; i < BLOCK; i++) {
      seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
      low += tuning * band;
      band += tuning * (seed * makeUp - low - band);
      this.wave[i] = band;
    }
    this.low = low;
    this.band = band;
    this.seed = seed;
  }
}
