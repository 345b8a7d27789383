/** What `?debug` offers to tests and benchmarks, as `window.squadron`. */
import { createPilot, isPilotName, type OwnPilot, type Pilot } from "../pilots/index.ts";
import { pilotsIn } from "../pilots/own.ts";
import { hasModule } from "../platform/links.ts";
import { SITE } from "../platform/site.ts";
import type { Input, World } from "../sim/internal.ts";
import type { KaboomView } from "../view/index.ts";

export interface Debug {
  /** The player's run in progress. */
  readonly world: World | undefined;
  /** Kaboom's context. Its game objects are tagged `player`, `enemy`, `pickup`, `hud` and so on. */
  readonly kaboom: KaboomView["kaboom"] | undefined;
  /** Multiplies the game's speed. */
  speed: number;
  /** The name of the pilot that flies the run in the player's place. */
  pilot: string | undefined;
  /** Those of the page's module, once it has loaded. */
  pilots?: OwnPilot[];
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

/** The pilots of an author's site, or of the module that `serve --with` offers. */
async function loadPilots(): Promise<OwnPilot[]> {
  const url = SITE?.moduleUrl ?? (hasModule() && new URL("with.js", location.href).href);
  return url ? pilotsIn(await import(/* @vite-ignore */ url)) : [];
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
  loadPilots().then((pilots) => Object.assign(squadron, { pilots }), console.warn);
  Object.assign(window, { squadron });
  return squadron;
}

/** The input of whichever pilot `debug` names at the time, or nothing when the player is to fly. */
export function createAutopilot(debug: Debug | undefined, seed: number): (world: World) => Input | undefined {
  const pilots = new Map<string, Pilot>();
  return (world) => {
    const name = debug?.pilot;
    if (!name || !(debug.pilots || isPilotName(name))) return undefined;
    if (!pilots.has(name)) pilots.set(name, createPilot(name, seed, debug.pilots));
    return pilots.get(name)?.(world);
  };
}
