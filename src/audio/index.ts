/** The game's sound. This side only chooses what is heard; `synth/` makes it. */
import type { World } from "../sim/world.ts";
import { createGate, cue, type Play } from "./cues.ts";
import { LIBRARY } from "./library.ts";
import { connectMixer, type Send } from "./output.ts";
import type { Volumes } from "./synth/mixer.ts";
import type { TuneName } from "./tunes/index.ts";

export { type TuneName, tuneFor } from "./tunes/index.ts";

export interface Audio {
  /** Plays the events of the tick that has just run. */
  hear(world: World): void;
  /** Starts a tune from its first bar, unless it is the one last asked for. */
  playTune(name: TuneName | null): void;
  click(kind: "move" | "select" | "back" | "count" | "go"): void;
  setVolumes(volumes: Volumes): void;
  /** Stops all sound, menus too. The tune goes on later from where it was. */
  setSilent(silent: boolean): void;
  /** To be called at every gesture: browsers allow sound to start, or to return, only then. */
  wake(): void;
  /** Resolves once it has fetched all that the gestures so far call for. */
  loaded(): Promise<void>;
}

export function createAudio(): Audio {
  let context: AudioContext | undefined;
  let opening = Promise.resolve();
  let send: Send | undefined;
  let tune: TuneName | null = null;
  let volumes: Volumes = { music: 1, effects: 1 };
  let silent = false;
  const admits = createGate();

  const isWanted = (): boolean => !silent && volumes.music + volumes.effects > 0;
  /** Effects sent to a stopped context would all sound at once on its return. */
  const hasEffects = (): boolean => !silent && volumes.effects > 0 && context?.state === "running";

  const play: Play = (name, pan = 0, semitones = 0) => {
    if (context && admits(name, context.currentTime)) send?.({ type: "effect", name, pan, semitones });
  };

  function settle(): void {
    // During a phone call this is refused, and the next gesture asks again.
    (isWanted() ? context?.resume() : context?.suspend())?.catch(() => {});
  }

  async function open(): Promise<void> {
    context = new AudioContext();
    send = await connectMixer(context, LIBRARY);
    send({ type: "volumes", ...volumes });
    send({ type: "tune", name: tune });
  }

  return {
    hear(world) {
      if (hasEffects()) for (const event of world.events) cue(event, world, play);
    },
    playTune(name) {
      if (name !== tune) send?.({ type: "tune", name });
      tune = name;
    },
    click(kind) {
      if (hasEffects()) play(kind);
    },
    setVolumes({ music, effects }) {
      volumes = { music, effects };
      send?.({ type: "volumes", ...volumes });
      settle();
    },
    setSilent(value) {
      if (value === silent) return;
      silent = value;
      settle();
    },
    wake() {
      if (!context && isWanted()) opening = open();
      if (context?.state !== "running") settle();
    },
    loaded: () => opening,
  };
}
