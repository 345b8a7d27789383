import { useLayoutEffect, useState } from "preact/hooks";
import type { World } from "../../sim/internal.ts";
import { useApp } from "../../ui/context.ts";
import type { Playable } from "../../view/types.ts";
import type { PlaybackController } from "./controller.ts";

/** Connects a playback controller to the view and the audio while the component is mounted. */
export function usePlaybackView(
  playback: PlaybackController,
  hasHud: () => boolean,
  lead?: Playable["lead"],
): Playable {
  const { view, audio, debug } = useApp();
  const [playable] = useState<Playable>(() => ({
    get world(): World {
      return playback.source.buffer.world;
    },
    get speed(): number {
      return playback.playing ? playback.rate : 0;
    },
    get hud(): boolean {
      return hasHud();
    },
    advance(): void {
      if (playback.advance()) audio.hear(playback.source.buffer.world);
    },
    lead,
  }));
  useLayoutEffect(() => {
    if (debug) debug.lab = playable;
    // A paused view draws a new frame only when `play` is called.
    return playback.status.subscribe(() => view.play(playable));
  }, []);
  return playable;
}
