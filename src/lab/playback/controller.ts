/** Pause, slow motion and scrubbing for a playback source, and which enemy is selected. */
import { batch, computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { best, type Enemy, kindIn, onField, type World } from "../../sim/internal.ts";
import type { PlaybackSource } from "./source.ts";

export const RATES = [1, 0.5, 0.25, 0.1];

/** At full speed, the panels update once in this many ticks. */
const STATUS_TICKS = 6;

interface PlaybackOptions {
  playing: boolean;
  rate: number;
  picked: Pick<Enemy, "id" | "kind"> | undefined;
}

interface PlaybackStatus extends PlaybackOptions {
  world: World;
  position: number;
  duration: number;
  selected: Enemy | undefined;
}

export interface PlaybackController {
  readonly source: PlaybackSource;
  /** What the panels show. It is throttled, so that they do not render on every tick. */
  readonly status: ReadonlySignal<PlaybackStatus>;
  /** Counts the ticks that `advance` has played. Seeking does not change it. */
  readonly ticksPlayed: ReadonlySignal<number>;
  readonly playing: boolean;
  readonly rate: number;
  /** The picked enemy, or else another of its kind, or else the visible enemy with the most states. */
  readonly selected: Enemy | undefined;
  set(change: Partial<PlaybackOptions>): void;
  /** Plays one tick and returns true. At the end, it loops or pauses instead and returns false. */
  advance(): boolean;
  /** Seeks and pauses. */
  scrub(position: number): void;
}

export function createPlaybackController(source: PlaybackSource): PlaybackController {
  const options = signal<PlaybackOptions>({ playing: true, rate: 1, picked: undefined });
  const ticksPlayed = signal(0);

  function priorityOf(enemy: Enemy): number {
    const { picked } = options.value;
    if (enemy.kind === picked?.kind) return enemy.id === picked.id ? 1000 : 500;
    const states = Object.keys(kindIn(source.buffer.world, enemy.kind).mind.states).length;
    return (onField(enemy) ? 100 : 0) + (enemy.parent ? 0 : 20) + states + (enemy.flagged ? 0.5 : 0);
  }

  const selected = (): Enemy | undefined => best(source.buffer.world.enemies, priorityOf);

  const throttledPosition = computed(() => {
    const { playing, rate } = options.value;
    const { position } = source.buffer;
    return playing && rate === 1 ? position - (position % STATUS_TICKS) : position;
  });

  const status = computed(() => {
    // Depend on the throttled position only: the exact position and the duration can change on every tick.
    void throttledPosition.value;
    const { buffer } = source;
    const progress = untracked(() => ({ position: buffer.position, duration: source.duration }));
    return { ...options.value, ...progress, world: buffer.world, selected: selected() };
  });

  function set(change: Partial<PlaybackOptions>): void {
    batch(() => {
      if (change.playing && source.ended) source.restart();
      options.value = { ...options.value, ...change };
    });
  }

  return {
    source,
    status,
    ticksPlayed,
    set,
    get playing(): boolean {
      return options.value.playing;
    },
    get rate(): number {
      return options.value.rate;
    },
    get selected(): Enemy | undefined {
      return selected();
    },

    advance(): boolean {
      if (source.ended) {
        set({ playing: source.loops });
        return false;
      }
      batch(() => {
        source.advance();
        ticksPlayed.value++;
      });
      return true;
    },

    scrub(position): void {
      batch(() => {
        source.seek(position);
        set({ playing: false });
      });
    },
  };
}
