/** All that makes a sound. No browser allows one before a gesture, so this is loaded only then. */
import type { World } from "../sim/internal.ts";
import { createRateLimiter, cue, type Play } from "./cues.ts";
import { LIBRARY } from "./library.ts";
import { connectMixer, type Send } from "./output.ts";

export interface Speakers {
  send: Send;
  play: Play;
  /** Plays the effects of the tick that has just run. */
  playEvents(world: World): void;
}

export async function connectSpeakers(context: AudioContext): Promise<Speakers> {
  const send = await connectMixer(context, LIBRARY);
  const mayPlay = createRateLimiter();
  const play: Play = (name, pan = 0, semitones = 0) => {
    if (mayPlay(name, context.currentTime)) send({ type: "effect", name, pan, semitones });
  };
  return {
    send,
    play,
    playEvents(world) {
      for (const event of world.events) cue(event, world, play);
    },
  };
}
