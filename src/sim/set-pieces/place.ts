/** What ties a wave to the ground, as plain data. A wave that has a `place` is a set piece. */
import type { Cargo, Squadron, Wave } from "../waves/wave.ts";

/** A named pay-off for destroying all of a wave's enemies of some kinds. */
export interface Goal<Name extends string = string> {
  /** The name under which the tally counts it. */
  feat: string;
  title: string;
  destroy: Name[];
  points: number;
  /** What the last of them drops. */
  cargo?: Cargo;
}

export interface Place<Name extends string = string> {
  /** Announced as the wave starts, with a line that says what to do. */
  title?: string;
  hint?: string;
  /** How fast the ground scrolls while the wave lasts, in px a second. */
  speed?: number;
  /** A stretch of ground that the landscape paints, `length` px long. The wave lasts until all of it has been seen. */
  landmark?: { name: string; length: number };
  goals?: Goal<Name>[];
  /** Someone who waits to be picked up, `up` px into the place. */
  rescue?: { x: number; up: number; ground: "land" | "water" };
}

export const setPiece = <Name extends string = string>(
  name: string,
  place: Place<NoInfer<Name>>,
  squadrons: (Squadron<NoInfer<Name>> | Squadron<NoInfer<Name>>[])[],
): Wave<Name> => ({ name, place, squadrons: squadrons.flat() });

/** Ground units that stand this many px into the place, and so come with the ground, not by the clock. */
export const ahead = <Name extends string = string>(
  up: number,
  ...groups: Omit<Squadron<NoInfer<Name>>, "at">[]
): Squadron<Name>[] => groups.map((group) => ({ at: 0, up, ...group }));
