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
  /** Changes the scene and replays the same inputs up to the current position, to show the difference. */
  change(change: Partial<Scene>): void;
}

/** Until the scene has ended, its duration grows in steps of this many ticks. */
const DURATION_STEP_TICKS = ticks(15);

/** `playerInput` steers when the scene's pilot is "you". */
export function createSandbox(initial: Scene, playerInput: Pilot, mayLoop = (): boolean => true): Sandbox {
  const scene = signal(initial);
  const buffer = signal(createReplayBuffer(worldOf(initial)));
  let pilot: Pilot | undefined;
  let recordedToEnd = false;

  function load(next: Scene, inputs?: Input[]): void {
    batch(() => {
      buffer.value = createReplayBuffer(worldOf(next), inputs);
      scene.value = next;
      pilot = undefined;
      recordedToEnd = false;
    });
  }

  function nextInput(world: World): Input {
    const { pilot: name, seed, guns } = scene.value;
    pilot ??= name === "you" ? playerInput : createPilot(name, seed);
    return { ...pilot(world), fire: isFiring(guns, world.tick) };
  }

  const hasEnded = (): boolean => buffer.value.world.status !== "playing";

  function advance(): void {
    buffer.value.play(nextInput);
    recordedToEnd ||= hasEnded();
  }

  return {
    load,
    advance,
    restart: () => load(scene.value),
    get scene(): Scene {
      return scene.value;
    },
    get buffer(): ReplayBuffer {
      return buffer.value;
    },
    get loops(): boolean {
      return scene.value.wave.squadrons.length > 0 && mayLoop();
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

    seek(position): void {
      batch(() => {
        buffer.value.seek(position);
        while (buffer.value.position < position && !hasEnded()) advance();
      });
    },

    change(change): void {
      const { position, inputs } = buffer.value;
      batch(() => {
        load({ ...scene.value, ...change }, inputs.slice(0, position));
        buffer.value.seek(position);
        // The changed scene may end before that position.
        buffer.value.truncate();
        recordedToEnd = hasEnded();
      });
    },
  };
}
