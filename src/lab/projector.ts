/** Plays a reel: pause, step, slow motion and scrubbing, and the enemy that is being watched. */
import { type Watched, watched } from "../platform/watched.ts";
import { kindOf } from "../sim/content/kinds.ts";
import { onField } from "../sim/field.ts";
import { best } from "../sim/math/lists.ts";
import type { Enemy } from "../sim/world.ts";
import type { Reel } from "./reel.ts";

export const RATES = [1, 0.5, 0.25, 0.1];

/** While it plays, the panels are drawn again this often. */
const PULSE_TICKS = 6;

export interface Projector {
  readonly reel: Reel;
  /** Changes whenever there is something new for the panels to show. */
  readonly pulse: Watched<object>;
  /** Changes with every tick that is played. */
  readonly ticked: Watched<object>;
  readonly playing: boolean;
  readonly rate: number;
  /** The enemy that was picked or, once that has gone, the one with most on its mind. */
  readonly subject: Enemy | undefined;
  set(change: Partial<Dials>): void;
  advance(): void;
  /** Holds still at a position. */
  scrub(position: number): void;
}

interface Dials {
  playing: boolean;
  rate: number;
  picked: Pick<Enemy, "id" | "kind"> | undefined;
}

export function createProjector(reel: Reel): Projector {
  const dials: Dials = { playing: true, rate: 1, picked: undefined };
  const pulse = watched({});
  const ticked = watched({});

  function set(change: Partial<Dials>): void {
    if (change.playing && reel.ended) reel.restart();
    Object.assign(dials, change);
    pulse.set({});
  }

  function interest(enemy: Enemy): number {
    const { picked } = dials;
    if (enemy.kind === picked?.kind) return enemy.id === picked.id ? 1000 : 500;
    const states = Object.keys(kindOf(enemy.kind).mind.states).length;
    return (onField(enemy) ? 100 : 0) + (enemy.parent ? 0 : 20) + states + (enemy.flagged ? 0.5 : 0);
  }

  return {
    reel,
    pulse,
    ticked,
    set,
    get playing(): boolean {
      return dials.playing;
    },
    get rate(): number {
      return dials.rate;
    },
    get subject(): Enemy | undefined {
      return best(reel.tape.world.enemies, interest);
    },

    advance(): void {
      if (reel.ended) {
        set({ playing: reel.loops });
        return;
      }
      reel.advance();
      ticked.set({});
      if (dials.rate < 1 || reel.tape.position % PULSE_TICKS === 0) pulse.set({});
    },

    scrub(position): void {
      reel.seek(position);
      set({ playing: false });
    },
  };
}
