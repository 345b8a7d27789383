import type { VNode } from "preact";
import type { Wave } from "../sim/waves/wave.ts";
import type { Projector } from "./projector.ts";
import type { Bench } from "./scene/bench.ts";
import type { Desk } from "./scene/desk.ts";

/** What every panel of the lab is given. */
export interface Workshop {
  bench: Bench;
  desk: Desk;
  projector: Projector;
  /** Does something to the bench or the desk, and shows the result or why it was refused. */
  act(action: () => unknown): Promise<void>;
  /** Puts a wave on the bench, plays it, and closes any pages. */
  load(wave: Wave, kept?: boolean): void;
  /** Opens a page over the tab's panel. It is drawn afresh after every act, and Back closes it. */
  open(page: () => VNode): void;
  close(): void;
  /** Gives the player the whole field and the controls. */
  fly(): void;
}

export interface PanelProps {
  lab: Workshop;
}
