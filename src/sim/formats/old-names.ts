/** What version 1 of the formats called things that now have other names, or none. Only migrate.ts reads this. */

/** For each kind, the labels that a pack could borrow with `from`, and the labels that they have now. */
export const MOVED_PARTS: Record<string, Record<string, string>> = {
  raider: {
    "flee.flee": "fight.flee.flee",
    "flee.showing": "fight.flee.showing",
    "flee.guard": "fight.flee.guard",
    "flee.healthAbove": "fight.flee.healthAbove",
  },
};

const twins = (label: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => (index === 0 ? label : `${label}${index + 1}`));

/** For each kind, the labels that a wave could tune, and the labels of whatever took their place. */
export const SUCCESSORS: Record<string, Record<string, string[]>> = {
  dodger: { "always.dodge": ["duel.dodge"] },
  hunter: { "attack.burst": ["attack.fan"] },
  stalker: { "stalk.fan": ["brace.fan", "strike.fan"] },
  pelican: {
    "always.phases": [],
    "fight.sway": ["fishToss.sway", "fullPouch.sway"],
    "fight.fan": [],
    "fight.ring": [],
  },
  vulture: {
    "always.phases": [],
    "fight.keepDepth": ["circling.keepDepth"],
    "fight.fan": [],
    "fight.fan2": [],
  },
  zeppelin: {
    "always.phases": [],
    "fight.sway": ["fireworks.sway", "catherineWheel.sway"],
    "fight.spiral": twins("fireworks.pattern", 4),
    "fight.spiral2": twins("catherineWheel.pattern", 2),
  },
  narwhal: {
    "always.phases": [],
    "fight.sway": ["tusk.swim.sway"],
    "fight.wall": ["tusk.rungs.pattern", "tusk.barbs.pattern"],
    "fight.fan": twins("whaleSong.pattern", 2),
  },
  warden: { "always.phases": [], "always.ring": [] },
  albatross: {
    "always.phases": [],
    "always.needsEngines": ["wingbeat.needsEngines", "carpetRun.needsEngines"],
    "cruise.sway": ["wingbeat.sway"],
    "cruise.fan": [],
    "barrage.sway": ["carpetRun.sway"],
    "barrage.wall": [],
    "barrage.burst": [],
    "burning.sway": [],
    "burning.spiral": [],
    "burning.fan": [],
  },
  mirage: {
    "always.phases": [],
    "fence.keepDepth": ["doubleImage.station"],
    "fence.fan": [],
    "shimmer.keepDepth": ["heatHaze.keepDepth"],
    "shimmer.ring": [],
    "sandstorm.fan": [],
    "sandstorm.burst": [],
  },
  nightowl: {
    "always.phases": [],
    "always.spiral": twins("featherStorm.pattern", 4),
    "attack.facePlayer": [],
    "attack.burst": ["featherStorm.single"],
    "attack.fan": twins("constellation.always.pattern", 2),
  },
  leviathan: {
    "always.phases": [],
    "launch.sway": ["broadside.sway"],
    "launch.after": [],
    "broadside.sway": ["maelstrom.sway"],
    "broadside.wall": twins("broadside.pattern", 4),
    "lastStand.sway": ["spinalCannon.always.sway"],
    "lastStand.summon": ["spinalCannon.always.summon2"],
    "lastStand.ring": twins("maelstrom.pattern", 2),
  },
  overlord: {
    "always.phases": [],
    "always.burst": ["crossfire.burst", "guillotine.burst"],
    "always.spiral": ["evilEye.always.spiral"],
    "always.spiral2": [],
  },
};

const GUN = "meanDelay deviation minDelay proximity windUp bulletSpeed accuracy beats beatDelay twist".split(
  " ",
);

/** The parameters that those behaviours had, where a successor may lack some. They tell an old name from a slip. */
export const PARAMETERS: Record<string, string[]> = {
  burst: GUN,
  fan: [...GUN, "bullets", "spacing"],
  ring: [...GUN, "bullets"],
  spiral: [...GUN, "arms"],
  wall: [...GUN, "gap", "stray"],
  sway: ["speed", "depth", "swing"],
  keepDepth: ["speed", "depth", "drift"],
  facePlayer: ["traverse"],
  after: ["seconds"],
  phases: ["phases"],
};

type Ranges = Record<string, [min: number, max: number]>;

const WIND_UP: Ranges = { windUp: [0, 2] };

/** For each kind, the names that took values which some of its guns no longer do. */
export const WIDER_RANGES: Record<string, Ranges> = {
  destroyer: WIND_UP,
  narwhal: WIND_UP,
  warden: WIND_UP,
  leviathan: WIND_UP,
  nightowl: { ...WIND_UP, bullets: [1, 40] },
  overlord: { ...WIND_UP, bullets: [1, 40] },
};
