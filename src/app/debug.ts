/** What `?debug` offers to tests and benchmarks, as `window.squadron`. */
import { createPilot, type Pilot, type PilotName } from "../pilots/index.ts";
import type { Input, World } from "../sim/internal.ts";
import type { KaboomView } from "../view/index.ts";

export interface Debug {
  /** The player's run in progress. */
  readonly world: World | undefined;
  /** Kaboom's context. Its game objects are tagged `player`, `enemy`, `pickup`, `hud` and so on. */
  readonly kaboom: KaboomView["kaboom"] | undefined;
  /** Multiplies the game's speed. */
  speed: number;
  /** Flies the run in the player's place. */
  pilot: PilotName | undefined;
  /** What the lab or a replay is playing. */
  lab?: { readonly world: World };
}

const MAX_BULLETS = 100_000;

/** `?debug&bullets=N` keeps that many bullets on screen, round a player who cannot die. `&scripted` makes them weave. */
export function stressOptions(): Partial<World["debug"]> | undefined {
  const query = new URLSearchParams(location.search);
  const bullets = Math.min(Math.floor(Number(query.get("bullets"))), MAX_BULLETS);
  return query.has("debug") && bullets > 0
    ? { bullets, immortal: true, scripted: query.has("scripted") }
    : undefined;
}

export function exposeDebug(
  currentWorld: () => World | undefined,
  view: KaboomView | undefined,
): Debug | undefined {
  if (!new URLSearchParams(location.search).has("debug")) return undefined;
  const squadron: Debug = {
    get world(): World | undefined {
      return currentWorld();
    },
    get kaboom(): Debug["kaboom"] {
      return view?.kaboom;
    },
    speed: 1,
    pilot: undefined,
  };
  Object.assign(window, { squadron });
  return squadron;
}

/** The input of whichever pilot `debug` names at the time, or nothing when the player is to fly. */
export function createAutopilot(debug: Debug | undefined, seed: number): (world: World) => Input | undefined {
  const pilots: Partial<Record<PilotName, Pilot>> = {};
  return (world) => {
    const name = debug?.pilot;
    if (!name) return undefined;
    pilots[name] ??= createPilot(name, seed);
    return pilots[name](world);
  };
}
