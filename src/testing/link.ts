/** The address that opens a flight in the lab, and the code in it that holds the flight. */
import { strFromU8, strToU8, zlibSync } from "fflate";
import {
  BUILT_IN,
  type Content,
  clamp,
  type EnemyKind,
  LANES,
  laneX,
  stageNumbered,
  type Wave,
} from "../sim/internal.ts";
import { describeKind, PACK_VERSION, type Pack } from "../sim/tooling.ts";
import { contentFor, type FlightPlan } from "./plan.ts";

/** Where `softkey-squadron serve` serves the game. */
export const LOCAL_GAME = "http://localhost:2007/";

/** As `encode` in src/platform/codes.ts makes it, which is asynchronous. */
const codeOf = (data: object): string =>
  btoa(strFromU8(zlibSync(strToU8(JSON.stringify(data))), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** A pack's names cannot hold the `#` that tells two placed kinds of one name apart. */
const packName = (name: string): string => name.replace("#", "-");

/** What the lab's editor opens beside the flight: its wave, its placed enemies as a wave, or its boss. */
function waveOf(plan: FlightPlan, content: Content): Wave {
  const { placed = [], world } = plan;
  const squadrons = placed.map(({ kind, x, flagged, tune }) => ({
    at: 0,
    enemy: kind,
    lane: clamp(1 + (x - laneX(1)) / (laneX(2) - laneX(1)), 1, LANES),
    chasers: flagged ? 1 : undefined,
    tune,
  }));
  if (world.scene) return squadrons.length > 0 ? { name: "placed", squadrons } : world.scene;
  const stage = stageNumbered(contentFor(plan, content), world.stage ?? 1);
  const boss = typeof world.boss === "string" ? world.boss : stage.boss;
  return { name: boss, squadrons: [{ at: 0, enemy: boss }] };
}

/** Nothing if one of the kinds has a behaviour of its author's. */
function packOf(wave: Wave, kinds: EnemyKind[]): Pack | undefined {
  const patterns = {};
  try {
    return {
      version: PACK_VERSION,
      name: wave.name,
      patterns,
      enemies: kinds.map((kind) => ({ ...describeKind(kind, patterns), name: packName(kind.name) })),
      waves: [wave],
    };
  } catch {
    return undefined;
  }
}

export function link(given: FlightPlan, content: Content, base = LOCAL_GAME): string {
  const plan = { ...given, placed: given.placed?.map((each) => ({ ...each, kind: packName(each.kind) })) };
  const wave = waveOf(plan, content);
  const own = [...content.kinds.values()].filter((kind) => BUILT_IN.kinds.get(kind.name) !== kind);
  const pack = own.length > 0 && packOf(wave, own);
  const address = new URL(base);
  // A link never carries code. The lab has the kinds already if the game is served with their module.
  if (pack === undefined) address.search = "with";
  // The wave comes last, so that a link which is cut short is noticed.
  address.hash = `flight=${codeOf(plan)}&${pack ? "pack" : "wave"}=${codeOf(pack || wave)}`;
  return address.href;
}
