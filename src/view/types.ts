import type { Point, World } from "../sim/world.ts";
import type { Moment } from "./playback.ts";

/** Something for the view to play: the player's run, the title's demo, a replay or the lab. */
export interface Show {
  /** Read anew every frame. When it is another object or its tick has jumped, the view starts afresh. */
  readonly world: World;
  /** Game seconds per real second, read every frame. At 0 the picture holds still and costs nothing. */
  readonly speed: number;
  /** While this holds, the view asks for no frames once its picture is finished. `View.show` wakes it. */
  readonly asleep?: boolean;
  readonly hud: boolean;
  /** Steps the world by one tick. The view calls it as time passes, then reads `world.events`. */
  advance(): void;
  /** Steering that no tick has used yet, so that the plane is drawn under the finger in the very next frame. */
  lead?(): Point;
  /** Called after each frame that is drawn. */
  drawn?(moment: Moment): void;
}

export interface Look {
  filter: "clean" | "lcd" | "green";
  /** No large flashes and no shake. */
  calm: boolean;
  highContrast: boolean;
}

export interface View {
  show(show: Show): void;
  setLook(look: Look): void;
}

export interface ViewHooks {
  /** The loop threw. The view has stopped until the next `show`, and shows no error screen of its own. */
  onError(error: unknown): void;
  /** The WebGL context was lost. The view restores the picture by itself once it can. */
  onContextLost(): void;
  /** The browser will not give WebGL back, as Chrome does after a few losses, and the view has stopped asking. */
  onContextRefused(): void;
}
