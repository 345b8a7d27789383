/** What set pieces keep in the world. A thing at a `distance` is on screen at `y = world.scroll - distance`. */
import type { Point } from "../world.ts";
import type { Goal } from "./place.ts";
import type { WayName } from "./ways.ts";

/** A stretch of ground that the landscape paints by name. `distance` is its near end. */
export interface Landmark {
  name: string;
  distance: number;
  length: number;
}

/** What is left of scenery or a ground unit, `age` ticks after it was destroyed. */
export interface Wreck {
  kind: string;
  x: number;
  distance: number;
  age: number;
}

/** Someone waiting to be picked up. `lifted` runs from 0 to 1 while the plane is over them. */
export interface Rescue extends Point {
  ground: "land" | "water";
  lifted: number;
}

/** How a ground unit follows a way. */
export interface Ride {
  way: WayName;
  /** Px to the right of the way's middle. */
  offset: number;
  /** Px a tick over the ground: up the screen, or to the right on a crossing. */
  speed: number;
  /** The `distance` at which its landmark, and so perhaps its way, ends. */
  end: number | null;
  /** Its place in a train. The engine, like any unit that drives itself, is 0. */
  car: number;
}

/** A goal whose wave has begun: the squads that it is about, and how many of their enemies must still be destroyed. */
export interface OpenGoal extends Goal {
  squads: number[];
  left: number;
}
