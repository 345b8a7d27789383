import type { Paint, Point, World } from "../sim/internal.ts";
import type { Box } from "./captions/box.ts";
import type { InterpolatedState } from "./playback.ts";

/** An earlier run to race. It flew for so many ticks. */
export interface RacedGhost {
  plane: string;
  ticks: number;
  name: string;
  placeAt(tick: number): Point;
  scoreAt(tick: number): number;
}

/** Something for the view to play: the player's run, the title's demo, a replay or the lab. */
export interface Playable {
  /** Read every frame. When it is another object or its tick has jumped, the view clears its effects. */
  readonly world: World;
  /** Game seconds per real second, read every frame. At 0 nothing is redrawn until the world changes. */
  readonly speed: number;
  /** While true, the view stops requesting frames once the current one is drawn. `View.play` wakes it. */
  readonly asleep?: boolean;
  readonly hud: boolean;
  /** It shows what is said itself, so the view need not. */
  readonly hasOwnRadio?: boolean;
  /** The parts of the field that the page has laid words of its own over. */
  readonly covered?: readonly Box[];
  /** The best score so far, for the HUD to show. */
  readonly best?: number;
  readonly ghost?: RacedGhost;
  /** Steps the world by one tick. The view calls it as time passes, then reads `world.events`. */
  advance(): void;
  /** Steering that no tick has used yet, so that the plane is drawn under the finger in the very next frame. */
  lead?(): Point;
  /** Called once for each frame that is drawn. */
  drawn?(state: InterpolatedState): void;
}

export interface DisplaySettings {
  filter: "clean" | "lcd" | "green";
  /** No large flashes and no shake. */
  calm: boolean;
  highContrast: boolean;
  largeText: boolean;
  /** Shares of the usual, up to 1. */
  shotBrightness: number;
  groundBrightness: number;
  /** The paint scheme of the player's craft. */
  paint: Paint;
}

export const DEFAULT_DISPLAY: DisplaySettings = {
  filter: "clean",
  calm: false,
  highContrast: false,
  largeText: false,
  shotBrightness: 1,
  groundBrightness: 1,
  paint: "squadron",
};

export interface View {
  play(playable: Playable): void;
  setDisplay(look: DisplaySettings): void;
}

export interface ViewHooks {
  /** The page's one audio context. Without it, Kaboom makes one. */
  audioCtx?: AudioContext;
  /** The gamepads that are plugged in, for `k.onGamepadButtonPress()` and the like. */
  getGamepads(): Gamepad[];
  /** The loop threw. The view has stopped until the next `play`, and shows no error screen of its own. */
  onError(error: unknown): void;
  /** The WebGL context was lost. The view restores the picture by itself once it can. */
  onContextLost(): void;
  /** The browser will not give WebGL back, as Chrome does after a few losses, and the view has stopped asking. */
  onContextRefused(): void;
}
