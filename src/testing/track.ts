import { type Tell, ticks } from "../sim/internal.ts";
import type { EnemySample, Track, Volley } from "./flight.ts";

/** A class keeps its methods out of the way of `toEqual` and of JSON, which then see plain data. */
export class RecordedTrack implements Track {
  id: number;
  kind: string;
  flagged = false;
  path: EnemySample[] = [];
  states: string[] = [];
  tells: Tell[] = [];
  volleys: Volley[] = [];
  delays: number[] = [];
  drift = 0;
  topSpeed = 0;
  closest = Number.POSITIVE_INFINITY;
  lifetime = 0;
  fate: Track["fate"] = "flying";
  rammed = false;
  heldFire: Track["heldFire"] = [];

  constructor(id: number, kind: string) {
    this.id = id;
    this.kind = kind;
  }

  at(seconds: number): EnemySample {
    const [first = 0, last = 0] = [this.path[0]?.seconds, this.path.at(-1)?.seconds];
    const sample = this.path[ticks(seconds) - ticks(first)];
    if (sample) return sample;
    throw new RangeError(
      `The ${this.kind} flew from ${first.toFixed(2)} to ${last.toFixed(2)} s, not at ${seconds}`,
    );
  }

  firstIn(state: string): EnemySample {
    const sample = this.path.find((each) => each.state === state);
    if (sample) return sample;
    throw new RangeError(
      `The ${this.kind} was never in "${state}", only in ${[...new Set(this.states)].join(", ")}`,
    );
  }
}

export const labelOf = ({ kind, flagged }: Track): string => (flagged ? `flagged ${kind}` : kind);
