/** A flight that can be wound to any moment: copies of its world every few seconds, and each tick's input. */
import { clamp } from "../sim/math/scalar.ts";
import { continueRun } from "../sim/run.ts";
import { step } from "../sim/step.ts";
import type { Input, World } from "../sim/world.ts";

/** Something that touched the plane, and whether that cost it health or its shield. A bomb can still save it. */
export interface Strike {
  position: number;
  by: string;
  landed: boolean;
}

/** Positions are ticks from the tape's start. */
export interface Tape {
  readonly world: World;
  readonly position: number;
  readonly inputs: readonly Input[];
  /** How far it has been flown. Strikes are known up to here, and winding to here is quick. */
  readonly charted: number;
  readonly strikes: readonly Strike[];
  /** Plays the next input, or at the tape's end adds the one that `fresh` gives. */
  play(fresh?: (world: World) => Input): void;
  seek(position: number): void;
  /** Forgets all that comes after the present moment. */
  cut(): void;
  /** Charts a little further, without moving. */
  chart(): void;
}

const COPY_TICKS = 120;
/** A very long run spaces its copies out instead of filling the memory. */
const MOST_COPIES = 300;

export function createTape(start: World, inputs: Input[] = []): Tape {
  const spacing = Math.max(COPY_TICKS, Math.ceil(inputs.length / MOST_COPIES));
  const copies = [structuredClone(start)];
  let strikes: Strike[] = [];
  let charted = 0;
  let world = structuredClone(start);

  const positionOf = ({ tick }: World): number => tick - start.tick;
  const copyBefore = (position: number): World =>
    structuredClone(copies[Math.floor(Math.min(position, charted) / spacing)] as World);

  function note(flown: World): void {
    charted++;
    if (charted % spacing === 0) copies.push(structuredClone(flown));
    for (const event of flown.events) {
      if (event.type === "struck") strikes.push({ position: charted, by: event.by, landed: false });
      const last = strikes.at(-1);
      if (last && (event.type === "hurt" || event.type === "shielded")) last.landed = true;
    }
  }

  function wind(flown: World, to: number): void {
    for (const input of inputs.slice(positionOf(flown), to)) {
      // Input goes on after a run is lost only if the player took a continue.
      continueRun(flown);
      step(flown, input);
      if (positionOf(flown) > charted) note(flown);
    }
  }

  return {
    inputs,
    get world(): World {
      return world;
    },
    get position(): number {
      return positionOf(world);
    },
    get charted(): number {
      return charted;
    },
    get strikes(): Strike[] {
      return strikes;
    },

    play(fresh): void {
      if (fresh && positionOf(world) === inputs.length) inputs.push(fresh(world));
      wind(world, positionOf(world) + 1);
    },

    seek(position): void {
      const to = clamp(position, 0, inputs.length);
      const ahead = to - positionOf(world);
      if (ahead < 0 || ahead > spacing) world = copyBefore(to);
      wind(world, to);
    },

    cut(): void {
      charted = positionOf(world);
      inputs.length = charted;
      copies.length = Math.floor(charted / spacing) + 1;
      strikes = strikes.filter(({ position }) => position <= charted);
      const last = strikes.at(-1);
      if (last && world.player.struck > 0) last.landed = false;
    },

    chart: (): void => wind(copyBefore(charted), charted + spacing),
  };
}
