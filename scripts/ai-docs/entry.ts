import type { Behaviour, StateMachineDefinition } from "../../src/sim/ai/index.ts";
import type { EnemyKind, Point } from "../../src/sim/internal.ts";
import type { MindNode } from "../../src/sim/tooling.ts";
import { enemy, type Flight } from "../../src/testing/index.ts";

/** One section of the page: some behaviours, and a flight that shows them at work. */
export interface Entry {
  title: string;
  nodes: MindNode[];
  /** What to see in the plot. */
  caption: string;
  flight(): Flight;
}

/** The plots' enemies are mostly their own, so that they show the behaviour and not the game's balance. */
export const withMind = (
  name: string,
  mind: StateMachineDefinition,
  traits: Partial<Pick<EnemyKind, "layer" | "role">> = {},
): EnemyKind => enemy({ name, hp: 100, size: [20, 20], stay: 60, mind, ...traits });

export const doing = (name: string, ...does: Behaviour[]): EnemyKind =>
  withMind(name, { states: { act: { does } } });

/** A player who flies across the screen from `x`, at `speed` px a second. */
export const crossing =
  (x: number, speed: number, y = 330) =>
  (seconds: number): Point => ({ x: x + speed * seconds, y });
