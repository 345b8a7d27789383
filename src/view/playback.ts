/** Runs the ticks that are due, and interpolates between the last two for drawing. */
import { clamp, MAX_STEP, PLAYER_BOUNDS, type Point, type World } from "../sim/internal.ts";
import { createClock } from "./clock.ts";
import type { Playable } from "./types.ts";

export interface PlaybackListener {
  /** The world was replaced, or its tick jumped. */
  onReset(): void;
  /** The world has taken one step. */
  onTick(world: World): void;
}

export interface InterpolatedState {
  world: World;
  /** How far before the world's last tick, in ticks: a thing is drawn at `x - vx * lag`. */
  lag: number;
  scroll: number;
  /** Where to draw the player's plane. */
  plane: Point;
}

export interface Playback {
  /** Plays up to a frame's timestamp, and says whether the picture has changed. */
  play(playable: Playable, nowMs: number): boolean;
  interpolate(playable: Playable): InterpolatedState;
}

const NO_LEAD: Point = { x: 0, y: 0 };

const isSteering = ({ x, y }: Point = NO_LEAD): boolean => x !== 0 || y !== 0;

export function createPlayback(listener: PlaybackListener): Playback {
  const clock = createClock();
  let lastWorld: World | undefined;
  let lastTick = 0;
  let lag = 0;
  /** False for a world that has ended or was stepped from outside: it is drawn without interpolation. */
  let moving = false;
  /** Whether the last tick used touch steering that was already drawn. If so, the plane is not interpolated back. */
  let steeredAhead = false;

  function stepsSinceLast(world: World): number {
    const steps = world === lastWorld ? world.tick - lastTick : Number.NaN;
    if (steps !== 0 && steps !== 1) listener.onReset();
    lastWorld = world;
    lastTick = world.tick;
    return steps;
  }

  return {
    play(playable, nowMs) {
      const outsideSteps = stepsSinceLast(playable.world);
      if (outsideSteps === 1) listener.onTick(playable.world);
      if (outsideSteps !== 0) moving = false;
      const running = playable.speed > 0;
      for (let due = clock.ticksDue(nowMs, playable.speed); due > 0 && playable.speed > 0; due--) {
        steeredAhead = isSteering(playable.lead?.());
        playable.advance();
        moving = stepsSinceLast(playable.world) === 1;
        listener.onTick(playable.world);
      }
      lag = moving ? clock.lag() : 0;
      return running || outsideSteps !== 0;
    },

    interpolate(playable) {
      const { world } = playable;
      const { player } = world;
      const lead = (playable.speed > 0 && world.status === "playing" && playable.lead?.()) || NO_LEAD;
      // The plane is never drawn further on than the next tick can take it, so its hitbox is where it seems.
      const reach = MAX_STEP / Math.max(MAX_STEP, Math.hypot(lead.x, lead.y));
      const back = steeredAhead || isSteering(lead) ? 0 : lag;
      const { left, right, top, bottom } = PLAYER_BOUNDS;
      const x = clamp(player.x - player.vx * back + lead.x * reach, left, right);
      const y = clamp(player.y - player.vy * back + lead.y * reach, top, bottom);
      return { world, lag, scroll: Math.max(0, world.scroll - world.scrollStep * lag), plane: { x, y } };
    },
  };
}
