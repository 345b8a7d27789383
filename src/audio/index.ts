/** The game's sound. This file chooses what plays, and `synth/` generates it. */
import type { World } from "../sim/internal.ts";
import type { Speakers } from "./speakers.ts";
import speakersUrl from "./speakers.ts?chunk";
import type { Volumes } from "./synth/mixer.ts";
import type { TuneName } from "./tunes/index.ts";

export { tuneFor } from "./tune-for.ts";

export interface Audio {
  /** Plays the events of the tick that has just run. While cards wait, the tune goes on without its drums and bass. */
  hear(world: World): void;
  /** Starts a tune from its first bar, unless it is the one last asked for. */
  playTune(name: TuneName | null): void;
  click(kind: "move" | "select" | "back" | "count" | "go" | "promotion" | "radio"): void;
  setVolumes(volumes: Volumes): void;
  /** Stops all sound, menus too. The tune goes on later from where it was. */
  setSilent(silent: boolean): void;
  /** To be called at every gesture: browsers allow sound to start, or to return, only then. */
  wake(): void;
  /** Resolves once the mixer has been fetched, or at once if no fetch has begun. */
  loaded(): Promise<void>;
}

/** How long a running context's clock may stand still before it is taken to be stuck. */
const STUCK_MS = 500;

/** Plays in the page's one audio context, which Kaboom shares. With none, as when there is no WebGL, it is silent. */
export function createAudio(context: AudioContext | undefined): Audio {
  let connecting: Promise<void> | undefined;
  /** A browser may remember a failed import until the page is reloaded. Another address gets past that. */
  let query = "";
  let speakers: Speakers | undefined;
  let tune: TuneName | null = null;
  let volumes: Volumes = { music: 1, effects: 1 };
  let isHushed = false;
  let silent = false;
  let hadGesture = false;
  let watchingClock = false;

  const isWanted = (): boolean => hadGesture && !silent && volumes.music + volumes.effects > 0;
  /** Effects sent to a stopped context would all sound at once on its return. */
  const hasEffects = (): boolean => !silent && volumes.effects > 0 && context?.state === "running";

  async function connect(to: AudioContext): Promise<void> {
    const { connectSpeakers } = (await import(
      /* @vite-ignore */ speakersUrl + query
    )) as typeof import("./speakers.ts");
    speakers = await connectSpeakers(to);
    speakers.send({ type: "volumes", ...volumes });
    speakers.send({ type: "tune", name: tune });
  }

  function hush(wanted: boolean): void {
    if (!speakers || wanted === isHushed) return;
    isHushed = wanted;
    speakers.send({ type: "hush", isHushed });
  }

  /** Runs the context while sound is wanted, and suspends it otherwise. A phone call refuses both; a gesture retries. */
  function syncContext(): void {
    if (!context) return;
    if (!isWanted()) {
      context.suspend().catch(() => {});
      return;
    }
    // If the download is cut, the game plays on in silence, and the next gesture tries again.
    connecting ??= connect(context).catch(() => {
      connecting = undefined;
      query = `?again=${Date.now()}`;
    });
    context.resume().then(
      () => watchClock(context),
      () => {},
    );
  }

  /**
   * After an app switch, iOS can report "running" while the clock has stopped and nothing plays.
   * `resume()` alone does not restart it, but suspending first does: https://bugs.webkit.org/show_bug.cgi?id=263627
   */
  function watchClock(watched: AudioContext): void {
    if (watchingClock) return;
    watchingClock = true;
    const { currentTime } = watched;
    setTimeout(() => {
      watchingClock = false;
      if (watched.state !== "running" || watched.currentTime !== currentTime) return;
      watched
        .suspend()
        .then(() => (isWanted() ? watched.resume() : undefined))
        .catch(() => {});
    }, STUCK_MS);
  }

  return {
    hear(world) {
      hush(world.offers.length > 0);
      if (world.events.length > 0 && hasEffects()) speakers?.playEvents(world);
    },
    playTune(name) {
      if (name === tune) return;
      hush(false);
      speakers?.send({ type: "tune", name });
      tune = name;
    },
    click(kind) {
      if (hasEffects()) speakers?.play(kind);
    },
    setVolumes({ music, effects }) {
      volumes = { music, effects };
      speakers?.send({ type: "volumes", ...volumes });
      syncContext();
    },
    setSilent(value) {
      if (value === silent) return;
      silent = value;
      syncContext();
    },
    wake() {
      hadGesture = true;
      syncContext();
    },
    loaded: async () => connecting,
  };
}
