import { at, column, line, type Squadron, single, vee, type Wave, wave } from "../ai/index.ts";
import { firstShield } from "./encounters/bulwarks.ts";
import { firstRank } from "./encounters/scarabs.ts";
import { firstFlock } from "./encounters/starlings.ts";
import { KINDS, type KindName, STAGES } from "./index.ts";

/** The kinds that make no sense alone, and the company in which they do. */
const COMPANY: Record<string, Squadron<KindName>[]> = {
  gnat: at(0, line({ enemy: "gnat", count: 5, spacing: 44, chasers: 2 })),
  scout: at(0, vee({ enemy: "scout", count: 5, lane: 3, path: "sine" })),
  gull: at(0, column({ enemy: "gull", count: 5, lane: 2 })),
  gyro: at(0, column({ enemy: "gyro", count: 5, lane: 3 })),
  firefly: at(0, column({ enemy: "firefly", count: 6, lane: 1, chasers: 2 })),
  skua: at(0, line({ enemy: "skua", count: 5, spacing: 40 })),
  shard: at(0, column({ enemy: "shard", count: 7, lane: 3 })),
  medic: at(0, single({ enemy: "medic", lane: 6 }), single({ enemy: "bomber", lane: 3 })),
  raider: at(0, single({ enemy: "raider", lane: 3 }), single({ enemy: "medic", lane: 7 })),
  surgeon: at(0, single({ enemy: "surgeon", lane: 6 }), single({ enemy: "raider", lane: 3 })),
  scarab: firstRank.squadrons.slice(0, 1),
  starling: firstFlock.squadrons,
  bulwark: firstShield.squadrons,
  wingmate: at(0, single({ enemy: "leader" })),
  drone: at(0, single({ enemy: "carrier" })),
  missile: at(0, single({ enemy: "launcher", lane: 2 })),
  mine: at(0, single({ enemy: "minelayer" })),
  balloon: [
    ...at<KindName>(0, single({ enemy: "balloon" })),
    ...at<KindName>(2.5, single({ enemy: "stalker" })),
  ],
};

/** A scene that shows one kind's mind at work. A part is shown on the first boss that has one. */
export function showcase(name: string): Wave {
  const host = Object.values(KINDS).find(({ mounts }) => mounts.some(({ kind }) => kind === name));
  return wave<string>(name, COMPANY[name] ?? at(0, single({ enemy: host?.name ?? name })));
}

/** The stage that a wave is from, or else the first that has its first kind of enemy. */
export function homeStageOf({ name, squadrons: [first] }: Wave): number {
  const own = STAGES.findIndex(({ waves }) => waves.some((each) => each.name === name));
  if (own >= 0) return 1 + own;
  const home = STAGES.findIndex(
    ({ boss, waves }) =>
      boss === first?.enemy ||
      waves.some(({ squadrons }) => squadrons.some(({ enemy }) => enemy === first?.enemy)),
  );
  return 1 + Math.max(0, home);
}
