/** The address that opens a flight's scene in the lab. */
import { zlibSync } from "fflate";
import { PILOTS } from "../pilots/index.ts";
import {
  BUILT_IN,
  clamp,
  contentOf,
  type EnemyKind,
  LANES,
  laneX,
  type Wave,
  type World,
} from "../sim/internal.ts";
import { describeKind, isKind, type Pack } from "../sim/tooling.ts";
import type { FlyOptions } from "./run.ts";
import { type Placement, placementsIn, type Subject } from "./subject.ts";

/** Where `softkey-squadron serve` serves the game. */
export const LOCAL_GAME = "http://localhost:2007/";

/** As `encode` in src/platform/codes.ts makes it, which is asynchronous. */
const codeOf = (data: object): string =>
  btoa(
    Array.from(zlibSync(new TextEncoder().encode(JSON.stringify(data))), (byte) =>
      String.fromCharCode(byte),
    ).join(""),
  )
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** A wave cannot start in mid-air, so each placed enemy flies in from the top, at its own x. */
const waveOf = (placements: Placement[]): Wave => ({
  name: "placed",
  squadrons: placements.map(({ kind, x, flagged, tune }) => ({
    at: 0,
    enemy: isKind(kind) ? kind.name : kind,
    lane: clamp(1 + (x - laneX(1)) / (laneX(2) - laneX(1)), 1, LANES),
    chasers: flagged ? 1 : undefined,
    tune,
  })),
});

/** Nothing if one of the kinds has a behaviour of its author's. */
function packOf(wave: Wave, kinds: EnemyKind[]): Pack | undefined {
  const patterns = {};
  try {
    return {
      name: wave.name,
      patterns,
      enemies: kinds.map((kind) => describeKind(kind, patterns)),
      waves: [wave],
    };
  } catch {
    return undefined;
  }
}

export function link(subject: Subject, options: FlyOptions, world: World, base: string): string {
  const placements = placementsIn(subject);
  const wave = placements.length > 0 ? waveOf(placements) : (world.scene ?? bossWaveOf(world));
  const own = [...contentOf(world).kinds.values()].filter(
    (kind) => BUILT_IN.kinds.get(kind.name) !== kind && !kind.name.includes("#"),
  );
  const pack = own.length > 0 && packOf(wave, own);
  const { pilot, fire, seed = 1, threat } = options;
  const isPilot = PILOTS.some((name) => name === pilot);
  const conditions = { seed, threat, pilot: isPilot ? pilot : "you", guns: (fire ?? pilot) ? "on" : "off" };
  const address = new URL(base);
  // A link never carries code. The lab has the kinds already if the game is served with their module.
  if (pack === undefined) address.search = "with";
  address.hash = [[pack ? "pack" : "wave", codeOf(pack || wave)], ...Object.entries(conditions)]
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`))
    .join("&");
  return address.href;
}

/** The lab flies one wave at a time, so of a stage it shows the boss. */
const bossWaveOf = ({ progress: { boss } }: World): Wave => ({
  name: boss,
  squadrons: [{ at: 0, enemy: boss }],
});
