/** A playback source that simulates a scene live, and records it for scrubbing. */
import { batch, signal } from "@preact/signals";
import { createPilot, type Pilot } from "../../pilots/index.ts";
import { type Input, ticks, type World } from "../../sim/internal.ts";
import { createReplayBuffer, type ReplayBuffer } from "../playback/replay-buffer.ts";
import type { PlaybackSource } from "../playback/source.ts";
import { isFiring, type Scene, worldOf } from "./scene.ts";

/** `scene` and `buffer` are backed by signals. */
export interface Sandbox extends PlaybackSource {
  readonly scene: Scene;
  /** Starts a scene from its beginning. Any `inputs` are replayed before the pilot takes over. */
  load(scene: Scene, inputs?: Input[]): void;
  /** Plays just these inputs, again and again, until the scene changes. */
  watch(inputs: Input[]): void;
  /** Changes the scene and replays the same inputs up to the current position, to show the difference. */
  change(change: Partial<Scene>): void;
}

export interface SandboxOptions {
  /** Steers when the scene's pilot is "you". */
  playerInput: Pilot;
  mayLoop?(): boolean;
  /** Calls `work` until it returns false, and gives a way to cancel that. By default it does so at once. */
  run?(work: () => boolean): (() => void) | undefined;
}

/** Until the scene has ended, its duration grows in steps of this many ticks. */
const DURATION_STEP_TICKS = ticks(15);

function runAtOnce(work: () => boolean): undefined {
  batch(() => {
    while (work());
  });
}

export function createSandbox(
  initial: Scene,
  { playerInput, mayLoop, run = runAtOnce }: SandboxOptions,
): Sandbox {
  const scene = signal(initial);
  const buffer = signal(createReplayBuffer(worldOf(initial)));
  let pilot: Pilot | undefined;
  let recordedToEnd = false;
  let watched: Input[] | undefined;
  /** Where a long seek is heading, and how to stop it. */
  let goal = 0;
  let stopSeeking: (() => void) | undefined;

  function load(next: Scene, inputs?: Input[]): void {
    const start = worldOf(next);
    stopSeeking?.();
    batch(() => {
      buffer.value = createReplayBuffer(start, inputs);
      scene.value = next;
      pilot = undefined;
      watched = undefined;
      recordedToEnd = false;
      goal = 0;
    });
  }

  function watch(inputs: Input[]): void {
    load({ ...scene.value, mortal: false }, [...inputs]);
    watched = inputs;
  }

  function nextInput(world: World): Input {
    const { pilot: name, seed, guns } = scene.value;
    pilot ??= name === "you" ? playerInput : createPilot(name, seed);
    return { ...pilot(world), fire: isFiring(guns, world.tick) };
  }

  const hasEnded = (): boolean =>
    buffer.value.world.status !== "playing" || buffer.value.position === watched?.length;

  function advance(): void {
    buffer.value.play(nextInput);
    if (!hasEnded()) return;
    recordedToEnd = true;
    // A changed scene may end before its inputs do.
    buffer.value.truncate();
  }

  function seek(position: number): void {
    stopSeeking?.();
    goal = position;
    batch(() => {
      buffer.value.seekNear(position);
      stopSeeking = run(() => {
        const isShort = buffer.value.position < position && !hasEnded();
        if (isShort) advance();
        else goal = 0;
        return isShort;
      });
    });
  }

  return {
    load,
    watch,
    advance,
    seek,
    restart: () => (watched ? watch(watched) : load({ ...scene.value, mortal: false })),
    get scene(): Scene {
      return scene.value;
    },
    get buffer(): ReplayBuffer {
      return buffer.value;
    },
    get loops(): boolean {
      return scene.value.wave.squadrons.length > 0 && (mayLoop?.() ?? true);
    },
    get ended(): boolean {
      return hasEnded();
    },
    get duration(): number {
      const { indexed, inputs } = buffer.value;
      return recordedToEnd
        ? indexed
        : DURATION_STEP_TICKS * (1 + Math.floor(inputs.length / DURATION_STEP_TICKS));
    },

    change(change): void {
      const position = Math.max(goal, buffer.value.position);
      const inputs = buffer.value.inputs.slice(0, position);
      batch(() => {
        load({ ...scene.value, mortal: false, ...change }, inputs);
        seek(position);
      });
    },
  };
}
