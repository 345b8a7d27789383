/** The whole sound as arithmetic on arrays: the audio thread and the tests run the same code. */
import { arrangeEffect, arrangeTune, type Effect, type Kit, type Tune } from "./arrange.ts";
import { Channel, type Score } from "./channel.ts";
import { BLOCK, type Stereo } from "./voice.ts";

export interface Library {
  tunes: Record<string, Tune>;
  effects: Record<string, Effect>;
  kit: Kit;
}

/** Each from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

export type Command =
  | { type: "tune"; name: string | null }
  | { type: "hush"; isHushed: boolean }
  | { type: "effect"; name: string; pan: number; semitones: number }
  | ({ type: "volumes" } & Volumes);

/** How many effects can sound at once. */
export const EFFECT_CHANNELS = 10;
const EFFECT_VOICES = 8;
const MUSIC_VOICES = 40;

/** No sample is ever louder: 1 dB under full scale. */
const CEILING = 0.89;
const LIMITER_RELEASE_SECONDS = 0.25;
/** Anything lower only uses up a small speaker's travel. */
const RUMBLE_HERTZ = 70;
/** The share of the way to a new volume that is covered in each block. */
const VOLUME_GLIDE = 0.05;

const createBus = (): Stereo => ({ left: new Float32Array(BLOCK), right: new Float32Array(BLOCK) });

export class Mixer {
  private readonly sampleRate: number;
  private readonly library: Library;
  private readonly scores = new Map<Tune | Effect, Score>();
  private readonly music = new Channel(MUSIC_VOICES);
  /** The one that started longest ago comes first. */
  private readonly slots = Array.from({ length: EFFECT_CHANNELS }, () => ({
    channel: new Channel(EFFECT_VOICES),
    priority: 0,
  }));
  private readonly musicBus = createBus();
  private readonly effectsBus = createBus();
  private volumes: Volumes = { music: 1, effects: 1 };
  private musicGain = 1;
  private effectsGain = 1;
  private leftRumble = 0;
  private rightRumble = 0;
  private peak = 0;

  constructor(sampleRate: number, library: Library) {
    this.sampleRate = sampleRate;
    this.library = library;
    for (const tune of Object.values(library.tunes)) this.scores.set(tune, arrangeTune(tune, library.kit));
    for (const effect of Object.values(library.effects)) this.scores.set(effect, arrangeEffect(effect));
  }

  runCommand(command: Command): void {
    if (command.type === "volumes") this.volumes = command;
    else if (command.type === "hush") this.music.isHushed = command.isHushed;
    else if (command.type === "tune") this.music.play(this.scoreOf(this.library.tunes[command.name ?? ""]));
    else this.playEffect(this.library.effects[command.name] as Effect, command.pan, command.semitones);
  }

  /** Fills both arrays, whose length is a multiple of `BLOCK`. */
  render(left: Float32Array, right: Float32Array): void {
    const { musicBus, effectsBus, sampleRate, volumes } = this;
    for (let at = 0; at < left.length; at += BLOCK) {
      this.music.render(musicBus, sampleRate);
      for (const { channel } of this.slots) channel.render(effectsBus, sampleRate);
      // Squared, so that equal steps of a slider sound about equal.
      this.musicGain += (volumes.music ** 2 - this.musicGain) * VOLUME_GLIDE;
      this.effectsGain += (volumes.effects ** 2 - this.effectsGain) * VOLUME_GLIDE;
      this.master(left, right, at);
    }
  }

  private scoreOf(written: Tune | Effect | undefined): Score | null {
    return (written && this.scores.get(written)) ?? null;
  }

  private playEffect(effect: Effect, pan: number, semitones: number): void {
    const { slots } = this;
    const free = slots.find(({ channel }) => !channel.busy);
    const slot = free ?? slots.reduce((least, other) => (other.priority < least.priority ? other : least));
    if (!free && slot.priority > effect.priority) return;
    slot.priority = effect.priority;
    slot.channel.play(this.scoreOf(effect), pan, semitones);
    slots.push(...slots.splice(slots.indexOf(slot), 1));
  }

  /** Empties the buses into the output, less the rumble, and turns down whatever would pass the ceiling. */
  private master(left: Float32Array, right: Float32Array, at: number): void {
    const { musicBus, effectsBus, musicGain, effectsGain } = this;
    const follow = (2 * Math.PI * RUMBLE_HERTZ) / this.sampleRate;
    const recover = 1 - 1 / (LIMITER_RELEASE_SECONDS * this.sampleRate);
    let { leftRumble, rightRumble, peak } = this;
    for (let i = 0; i < BLOCK; i++) {
      const toLeft =
        (musicBus.left[i] as number) * musicGain + (effectsBus.left[i] as number) * effectsGain - leftRumble;
      const toRight =
        (musicBus.right[i] as number) * musicGain +
        (effectsBus.right[i] as number) * effectsGain -
        rightRumble;
      leftRumble += toLeft * follow;
      rightRumble += toRight * follow;
      peak = Math.max(CEILING, peak * recover, Math.abs(toLeft), Math.abs(toRight));
      left[at + i] = (toLeft * CEILING) / peak;
      right[at + i] = (toRight * CEILING) / peak;
      musicBus.left[i] = musicBus.right[i] = effectsBus.left[i] = effectsBus.right[i] = 0;
    }
    this.leftRumble = leftRumble;
    this.rightRumble = rightRumble;
    this.peak = peak;
  }
}
