import type { Recording } from "../app/recording.ts";
import { range } from "../sim/math/lists.ts";
import { createTape, type Tape } from "./tape.ts";

/** What the projector plays: a run that is over, or a scene that is flown as it is watched. */
export interface Reel {
  readonly tape: Tape;
  /** How far the scrubber reaches, in ticks. */
  readonly span: number;
  readonly ended: boolean;
  /** Whether it starts again by itself. */
  readonly loops: boolean;
  advance(): void;
  seek(position: number): void;
  restart(): void;
}

export function replayOf(recording: Recording): Reel {
  const tape = createTape(recording.start, range(recording.length).map(recording.at));
  return {
    tape,
    span: recording.length,
    loops: false,
    get ended(): boolean {
      return tape.position === recording.length;
    },
    advance: () => tape.play(),
    // Going far past what is charted would hold the page up.
    seek: (position) => tape.seek(Math.min(position, tape.charted + 1)),
    restart: () => tape.seek(0),
  };
}
