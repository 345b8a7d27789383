/** A playback source that simulates a scene live, and records it for scrubbing. */
import { batch, signal } from "@preact/signals";
import type { Pilot } from "../../pilots/index.ts";
import { STILL } from "../../pilots/pilot.ts";
import { type Input, ticks, type World } from "../../sim/internal.ts";
import { createReplayBuffer, type ReplayBuffer } from "../playback/replay-buffer.ts";
import type { PlaybackSource } from "../playback/source.ts";
import { isOfWave, isOver, pilotOf, type Scene, worldOf } from "./scene.ts";

/** `scene` and `buffer` are backed by signals. */
export interface Sandbox extends PlaybackSource {
  readonly scene: Scene;
  /** Starts a scene from its beginning. Any `inputs` are replayed before the pilot takes over. */
  load(scene: Scene, inputs?: Input[]): void;
  /** Starts another go, with what has been written on the lasting blackboards so far. A recorded flight teaches nothing. */
  restart(change?: Partial<Scene>): void;
  /** Starts again with blank lasting blackboards. */
  forget(): void;
  /** Changes the scene and replays the same inputs up to the current position, to show the difference. */
  change(change: Partial<Scene>): void;
}

export interface SandboxOptions {
  /** Steers when the scene's pilot is "you". */
  playerInput: Pilot;
  mayLoop?(): boolean;
  /** A module's pilot may throw. The plane then holds still for the rest of that go. */
  onPilotError?(error: Error): void;
  /** Calls `work` until it returns false, and gives a way to cancel that. By default it does so at once. */
  run?(work: () => boolean): (() => void) | undefined;
}

/** Until the scene has ended, its duration grows in steps of this many ticks. */
const DURATION_STEP_TICKS = ticks(15);

const CONDITIONS = ["pilot", "guns", "threat", "adaptive", "seed"] as const;
const FLIGHT_DEPENDS_ON = [...CONDITIONS, "wave", "content"] as const;

function runAtOnce(work: () => boolean): undefined {
  batch(() => {
    while (work());
  });
}

export function createSandbox(
  initial: Scene,
  { playerInput, mayLoop, onPilotError, run = runAtOnce }: SandboxOptions,
): Sandbox {
  const scene = signal(initial);
  const buffer = signal(createReplayBuffer(worldOf(initial)));
  let pilot: Pilot | undefined;
  let recordedToEnd = false;
  /** Where a long seek is heading, and how to stop it. */
  let goal = 0;
  let stopSeeking: (() => void) | undefined;

  /** A flight belongs to the scene that it came with, and is not carried over to another. */
  function withoutStaleFlight(next: Scene): Scene {
    const now = scene.value;
    const isSame = !next.mortal && FLIGHT_DEPENDS_ON.every((name) => next[name] === now[name]);
    return next.flight && next.flight === now.flight && !isSame ? { ...next, flight: undefined } : next;
  }

  function load(wanted: Scene, inputs?: Input[]): void {
    const next = withoutStaleFlight(wanted);
    const start = worldOf(next);
    stopSeeking?.();
    batch(() => {
      buffer.value = createReplayBuffer(start, inputs);
      scene.value = next;
      pilot = undefined;
      recordedToEnd = false;
      goal = 0;
    });
  }

  function nextInput(world: World): Input {
    try {
      pilot ??= pilotOf(scene.value, playerInput);
      return pilot(world);
    } catch (error) {
      if (!onPilotError) throw error;
      onPilotError(error as Error);
      pilot = () => STILL;
      return STILL;
    }
  }

  const hasEnded = (): boolean => isOver(scene.value, buffer.value.world);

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
    advance,
    seek,
    restart(change): void {
      const lasting = scene.value.flight ? scene.value.lasting : { ...buffer.value.world.lasting };
      load({ ...scene.value, mortal: false, lasting, ...change });
    },
    forget: () => load({ ...scene.value, mortal: false, flight: undefined, lasting: undefined }),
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
      const { flight } = scene.value;
      // A wave's flight goes on through edits of that wave, to show whether they have mended it.
      const isKept = flight && isOfWave(flight) && !CONDITIONS.some((name) => name in change);
      const position = flight && !isKept ? 0 : Math.max(goal, buffer.value.position);
      const inputs = buffer.value.inputs.slice(0, position);
      batch(() => {
        load(
          { ...scene.value, mortal: false, flight: isKept ? { ...flight } : undefined, ...change },
          inputs,
        );
        seek(position);
      });
    },
  };
}
