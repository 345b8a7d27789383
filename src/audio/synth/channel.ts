import { BLOCK, type Note, type Stereo, Voice } from "./voice.ts";

/** A tune or an effect, ready to play. */
export interface Score {
  /** In the order they start. */
  notes: Note[];
  seconds: number;
  loops: boolean;
}

/** Plays one score at a time on a fixed set of voices. */
export class Channel {
  /** While true, no note of the drums or the bass starts. */
  isHushed = false;
  private readonly voices: Voice[];
  private score: Score | null = null;
  private next = 0;
  private time = 0;
  private pan = 0;
  private semitones = 0;

  constructor(voices: number) {
    this.voices = Array.from({ length: voices }, () => new Voice());
  }

  get busy(): boolean {
    return this.score !== null || this.voices.some(({ patch }) => patch);
  }

  play(score: Score | null, pan = 0, semitones = 0): void {
    for (const voice of this.voices) voice.cut();
    this.score = score;
    this.pan = pan;
    this.semitones = semitones;
    this.next = this.time = 0;
  }

  /** Adds its next block to the bus. */
  render(bus: Stereo, sampleRate: number): void {
    if (this.score) this.advance(this.score, BLOCK / sampleRate);
    for (const voice of this.voices) voice.render(bus, sampleRate);
  }

  private advance(score: Score, seconds: number): void {
    for (
      let note = score.notes[this.next];
      note && note.start <= this.time;
      note = score.notes[++this.next]
    ) {
      if (this.isHushed && note.isRhythm) continue;
      this.voices.find(({ patch }) => !patch)?.start(note, this.pan, this.semitones);
    }
    this.time += seconds;
    if (this.time < score.seconds) return;
    // The last notes ring on over the first, and the spare time is kept, so a loop has no seam.
    this.time -= score.seconds;
    this.next = 0;
    if (!score.loops) this.score = null;
  }
}
