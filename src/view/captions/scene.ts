import type { FrameState } from "../context.ts";

/** All that captions are decided from. */
export type Scene = Pick<FrameState, "world" | "plane" | "display" | "ghost" | "covered" | "hasOwnRadio">;
