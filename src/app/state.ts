import { type ReadonlySignal, signal } from "@preact/signals";
import type { Challenge } from "../platform/links.ts";
import type { Score, SuspendedRun } from "../platform/save.ts";
import type { Show } from "../view/types.ts";
import type { Lesson } from "./coach.ts";
import type { Run } from "./run.ts";
import type { Sortie } from "./sortie.ts";

/**
 * title → flying ⇄ paused, with a countdown on every way back in.
 * A run that ends shows its last word (landing), then the offer of a continue (downed) or the campaign's
 * ending if either is due, and then its results (over).
 */
export type Phase =
  "title" | "countdown" | "flying" | "paused" | "landing" | "downed" | "ending" | "over" | "broken";

/** All that the menus are drawn from, besides the save. */
export interface Situation {
  phase: Phase;
  run?: Run;
  /** The run as the view plays it, and whether Practice shows it under X-ray. */
  flight?: Show;
  xray?: boolean;
  /** The countdown's number. */
  count?: number;
  lesson?: Lesson;
  hasBombs?: boolean;
  /** Whether a challenge's score has been passed. */
  beaten?: boolean;
  /** The finished run's score, if it made its board. */
  entry?: Score;
  /** A challenge that a link has brought, and a sortie that waits for leave to replace the suspended run. */
  challenge?: Challenge;
  pending?: Sortie;
  /** Another tab has kept `other` since this run stopped. `goOn` carries on with this run in its place. */
  conflict?: { other: SuspendedRun; goOn(): void };
  /** A wave that a link has brought for the lab. */
  waveCode?: string;
  failure?: "noWebGl" | "crash";
  /** A sentence to show for a few seconds. */
  notice?: string;
  /** A notice about the save. It is given only once, so no other may take its place. */
  warning?: string;
  hidden?: boolean;
  /** The volumes are being set, so there is sound even in a pause. */
  listening?: boolean;
}

export interface State extends ReadonlySignal<Situation> {
  /** Tells the listeners only if something differs, so it is cheap to call every tick. */
  change(change: Partial<Situation>): void;
}

export function createState(): State {
  const situation = signal<Situation>({ phase: "title" });
  return Object.assign(situation, {
    change(change: Partial<Situation>): void {
      const current = situation.peek();
      const keys = Object.keys(change) as (keyof Situation)[];
      if (keys.some((key) => change[key] !== current[key])) situation.value = { ...current, ...change };
    },
  });
}

/** Whether the player has the controls, rather than the menus. */
export const isAloft = (phase: Phase): boolean =>
  phase === "flying" || phase === "countdown" || phase === "landing";
