import type { Level, Module, Paint, Plane } from "../sim/internal.ts";

export const ACTIONS = ["up", "down", "left", "right", "focus", "bomb", "pause"] as const;
export type Action = (typeof ACTIONS)[number];

export const SCHEMES = ["drag", "keypad"] as const;
export const FILTERS = ["clean", "lcd", "green"] as const;

/** The least to which the player's shots and the ground can be dimmed. */
export const DIMMEST = 0.3;

export const INITIALS_LENGTH = 3;

export interface Settings {
  /** The code of a catalogue, such as `pt-BR`. `null`, or one that the game lacks, follows the phone. */
  language: string | null;
  /** Volumes, from 0 to 1. */
  music: number;
  effects: number;
  vibration: boolean;
  /** How far the plane moves for each px of drag, from 1 to 2. */
  sensitivity: number;
  scheme: (typeof SCHEMES)[number];
  leftHanded: boolean;
  pauseOnLift: boolean;
  /** Values of `KeyboardEvent.code`, which name a key by its position. */
  keys: Record<Action, string[]>;
  /** A gamepad's buttons, by their numbers in the W3C standard layout. */
  buttons: Record<Action, number[]>;
  /** No large flashes and no shake. `null` follows `prefers-reduced-motion`. */
  calm: boolean | null;
  highContrast: boolean;
  /** Of captions, cards and the radio. */
  largeText: boolean;
  /** From `DIMMEST` to 1. */
  shotBrightness: number;
  groundBrightness: number;
  /** Game seconds per real second, from 0.5 to 1. */
  speed: number;
  adaptive: boolean;
  /** Whether a mission or a Daily is raced against the ghost of the best. */
  ghost: boolean;
  filter: (typeof FILTERS)[number];
  /** What the player last chose. */
  level: Level;
  plane: Plane;
  modules: Module[];
  paint: Paint;
  mission: number;
  alert: number;
  initials: string;
}

export const DEFAULT_SETTINGS: Settings = {
  language: null,
  music: 0.7,
  effects: 0.8,
  vibration: true,
  sensitivity: 1,
  scheme: "drag",
  leftHanded: false,
  pauseOnLift: false,
  keys: {
    up: ["ArrowUp", "KeyW", "Numpad8"],
    down: ["ArrowDown", "KeyS", "Numpad2"],
    left: ["ArrowLeft", "KeyA", "Numpad4"],
    right: ["ArrowRight", "KeyD", "Numpad6"],
    focus: ["ShiftLeft", "ShiftRight"],
    bomb: ["Space", "KeyX", "Numpad5"],
    pause: ["Escape", "KeyP"],
  },
  buttons: { up: [12], down: [13], left: [14], right: [15], focus: [4, 5, 6, 7], bomb: [0, 1], pause: [9] },
  calm: null,
  highContrast: false,
  largeText: false,
  shotBrightness: 1,
  groundBrightness: 1,
  speed: 1,
  adaptive: true,
  ghost: true,
  filter: "clean",
  level: "normal",
  plane: "kestrel",
  modules: [],
  paint: "squadron",
  mission: 1,
  alert: 1,
  initials: "AAA",
};
