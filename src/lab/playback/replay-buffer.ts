/** A seekable recording: every tick's input, and a keyframe (a copy of the world) every few seconds. */

import { signal } from "@preact/signals";
import { repeatMenuActions } from "../../replay/replay.ts";
import {
  clamp,
  copyWorld,
  type Enemy,
  type GameEvent,
  type Input,
  step,
  sum,
  type World,
} from "../../sim/internal.ts";

/** Something touched the plane. It has `landed` once it costs health or the shield: a bomb can prevent that. */
export interface Hit {
  position: number;
  /** The enemy that fired or rammed. */
  by: Pick<Enemy, "id" | "kind">;
  landed: boolean;
  shielded?: boolean;
}

/** Positions are in ticks from the start. `position`, `indexed`, `hits` and `losses` are backed by signals. */
export interface ReplayBuffer {
  readonly world: World;
  readonly position: number;
  readonly inputs: readonly Input[];
  /** The furthest position simulated so far. Up to here, hits are known and seeking is fast. */
  readonly indexed: number;
  readonly hits: readonly Hit[];
  /** The events so far that tell of an enemy that never appeared. */
  readonly losses: readonly GameEvent[];
  /** Plays one tick. At the end of the buffer, it first records the input that `nextInput` returns. */
  play(nextInput?: (world: World) => Input): void;
  seek(position: number): void;
  /** Does the quick part of a seek: it stops at the last keyframe before the position, unless it is nearer already. */
  seekNear(position: number): void;
  /** Drops everything after the current position. */
  truncate(): void;
  /** Indexes up to one more keyframe, without changing the position. */
  indexMore(): void;
}

const KEYFRAME_TICKS = 120;
/** To limit memory, a very long run has its keyframes further apart. */
const MAX_KEYFRAMES = 300;
/** So has a scene of more enemies than this, since every keyframe holds all that are still to come. */
const LIGHT_SCENE_SPAWNS = 100;

const isLoss = (event: GameEvent): boolean =>
  event.type === "crowded" || (event.type === "escape" && !event.seen);

export function createReplayBuffer(
  start: World,
  inputs: Input[] = [],
  burns: readonly number[] = [],
): ReplayBuffer {
  const spawns = sum(start.scene?.squadrons.map(({ count = 1 }) => count) ?? []);
  const spacing = Math.max(
    KEYFRAME_TICKS * Math.ceil((spawns || 1) / LIGHT_SCENE_SPAWNS),
    Math.ceil(inputs.length / MAX_KEYFRAMES),
  );
  const keyframes = [copyWorld(start)];
  const position = signal(0);
  const indexed = signal(0);
  const hits = signal<readonly Hit[]>([]);
  const losses = signal<readonly GameEvent[]>([]);
  let world = copyWorld(start);

  const positionOf = ({ tick }: World): number => tick - start.tick;
  const keyframeBefore = (to: number): World =>
    copyWorld(keyframes[Math.floor(Math.min(to, indexed.value) / spacing)] as World);

  function setLastHitLanded(landed: boolean, shielded = false): void {
    const last = hits.value.at(-1);
    if (last) hits.value = hits.value.with(-1, { ...last, landed, shielded });
  }

  function indexTick(stepped: World): void {
    indexed.value++;
    if (indexed.value % spacing === 0) keyframes.push(copyWorld(stepped));
    for (const event of stepped.events) {
      if (event.type === "struck") {
        hits.value = [
          ...hits.value,
          { position: indexed.value, by: { id: event.id, kind: event.by }, landed: false },
        ];
      }
      if (event.type === "hurt" || event.type === "shielded")
        setLastHitLanded(true, event.type === "shielded");
    }
    if (stepped.events.some(isLoss)) losses.value = [...losses.value, ...stepped.events.filter(isLoss)];
  }

  function simulate(stepped: World, to: number): void {
    for (const input of inputs.slice(positionOf(stepped), to)) {
      repeatMenuActions(stepped, burns);
      step(stepped, input);
      if (positionOf(stepped) > indexed.value) indexTick(stepped);
    }
  }

  function seek(wanted: number): void {
    const to = clamp(wanted, 0, inputs.length);
    const ahead = to - position.value;
    if (ahead < 0 || ahead > spacing) world = keyframeBefore(to);
    simulate(world, to);
    position.value = positionOf(world);
  }

  return {
    inputs,
    seek,
    get world(): World {
      return world;
    },
    get position(): number {
      return position.value;
    },
    get indexed(): number {
      return indexed.value;
    },
    get hits(): readonly Hit[] {
      return hits.value;
    },
    get losses(): readonly GameEvent[] {
      return losses.value;
    },

    seekNear(wanted): void {
      const keyframe = spacing * Math.floor(clamp(wanted, 0, indexed.value) / spacing);
      if (wanted >= position.value && keyframe <= position.value) return;
      world = keyframeBefore(keyframe);
      position.value = keyframe;
    },

    play(nextInput): void {
      if (nextInput && position.value === inputs.length) inputs.push(nextInput(world));
      seek(position.value + 1);
    },

    truncate(): void {
      const end = position.value;
      indexed.value = end;
      inputs.length = end;
      keyframes.length = Math.floor(end / spacing) + 1;
      hits.value = hits.value.filter((hit) => hit.position <= end);
      if (world.player.deathbombTicks > 0) setLastHitLanded(false);
    },

    indexMore: (): void => simulate(keyframeBefore(indexed.value), indexed.value + spacing),
  };
}
