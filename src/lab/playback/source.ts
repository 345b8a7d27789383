import type { Recording } from "../../app/recording.ts";
import { range } from "../../sim/internal.ts";
import { createReplayBuffer, type ReplayBuffer } from "./replay-buffer.ts";

/** What a playback controller plays: the recording of a finished run, or the live sandbox. */
export interface PlaybackSource {
  readonly buffer: ReplayBuffer;
  /** The scrubber's range, in ticks. */
  readonly duration: number;
  readonly ended: boolean;
  /** Whether it restarts when it ends. */
  readonly loops: boolean;
  advance(): void;
  seek(position: number): void;
  restart(): void;
}

export function createReplaySource(recording: Recording): PlaybackSource {
  const buffer = createReplayBuffer(
    recording.start,
    range(recording.length).map(recording.at),
    recording.burns,
  );
  return {
    buffer,
    duration: recording.length,
    loops: false,
    get ended(): boolean {
      return buffer.position === recording.length;
    },
    advance: () => buffer.play(),
    // Seeking far past the indexed part would freeze the page.
    seek: (position) => buffer.seek(Math.min(position, buffer.indexed + 1)),
    restart: () => buffer.seek(0),
  };
}
