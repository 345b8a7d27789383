/** The scene on the lab's bench, flown as it is watched. */
import { createPilot, type Pilot } from "../../pilots/index.ts";
import { ticks } from "../../sim/field.ts";
import type { Input, World } from "../../sim/world.ts";
import type { Reel } from "../reel.ts";
import { createTape } from "../tape.ts";
import { isFiring, type Scene, worldOf } from "./scene.ts";

export interface Bench extends Reel {
  readonly scene: Scene;
  /** Starts a scene from its beginning. Given inputs, it replays those first. */
  load(scene: Scene, inputs?: Input[]): void;
  /** Flies the same moves again in the changed scene, up to the present moment, to show what differs. */
  change(change: Partial<Scene>): void;
}

/** The scrubber of a scene that has yet to end grows in steps of this many ticks. */
const SPAN_TICKS = ticks(15);

/** `hands` is the player, for a scene that no pilot flies. */
export function createBench(first: Scene, hands: Pilot, mayLoop = (): boolean => true): Bench {
  let scene = first;
  let tape = createTape(worldOf(scene));
  let pilot: Pilot | undefined;
  /** Whether the tape runs to the scene's end. */
  let whole = false;

  function load(next: Scene, inputs?: Input[]): void {
    scene = next;
    tape = createTape(worldOf(scene), inputs);
    pilot = undefined;
    whole = false;
  }

  function fly(world: World): Input {
    pilot ??= scene.flier === "you" ? hands : createPilot(scene.flier, scene.seed);
    return { ...pilot(world), fire: isFiring(scene.guns, world.tick) };
  }

  const hasEnded = (): boolean => tape.world.status !== "playing";

  function advance(): void {
    tape.play(fly);
    whole ||= hasEnded();
  }

  function seek(position: number): void {
    tape.seek(position);
    while (tape.position < position && !hasEnded()) advance();
  }

  return {
    load,
    advance,
    seek,
    restart: () => load(scene),
    get scene(): Scene {
      return scene;
    },
    get tape(): Reel["tape"] {
      return tape;
    },
    get loops(): boolean {
      return scene.wave.squadrons.length > 0 && mayLoop();
    },
    get ended(): boolean {
      return hasEnded();
    },
    get span(): number {
      return whole ? tape.charted : SPAN_TICKS * (1 + Math.floor(tape.inputs.length / SPAN_TICKS));
    },

    change(change): void {
      const { position, inputs } = tape;
      load({ ...scene, ...change }, inputs.slice(0, position));
      tape.seek(position);
      // The changed scene may be over sooner.
      tape.cut();
      whole = hasEnded();
    },
  };
}
