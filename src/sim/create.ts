import { HANGAR } from "./content/planes.ts";
import { STAGES, stageOf } from "./content/stages.ts";
import { isEndless, LEVEL_RULES } from "./director/levels.ts";
import { createDirector } from "./director/threat.ts";
import { LANES } from "./field.ts";
import { range } from "./math/lists.ts";
import { diceFor } from "./math/random.ts";
import { LEVELS, type Level, MODES, type Mode, PLANES, type Plane } from "./names.ts";
import { START } from "./player/health.ts";
import { MAX_POWER } from "./player/pickups.ts";
import { createProgress, skipTo } from "./progress.ts";
import { createTally } from "./tally.ts";
import type { Wave } from "./waves/wave.ts";
import type { Player, World } from "./world.ts";

export interface WorldOptions {
  /** Only its low 32 bits count. */
  seed: number;
  level: Level;
  /** Whether the threat follows the player. True if not given, except in Daily. */
  adaptive?: boolean;
  /** The stage to start at, with the weapon power that a player would have by then. */
  stage?: number;
  mode?: Mode;
  plane?: Plane;
  /** Skips the stage's waves. */
  boss?: boolean;
  /** The threat to start at, if not the level's own. */
  threat?: number;
  /** One wave to fly alone, over the stage's landscape. */
  scene?: Wave;
  debug?: Partial<World["debug"]>;
}

export function createWorld(options: WorldOptions): World {
  const { seed, level, stage = 1, plane = "kestrel", scene = null } = options;
  const mode = scene ? "scene" : (options.mode ?? "campaign");
  check(options, mode);
  const threat = options.threat ?? LEVEL_RULES[level].start;
  const progress = createProgress({ mode, stage });
  const world: World = {
    seed,
    level,
    mode,
    adaptive: mode !== "daily" && (options.adaptive ?? true),
    status: "playing",
    tick: 0,
    stage,
    score: 0,
    threat,
    chain: { kills: 0, left: 0, multiplier: 1 },
    continues: 0,
    player: createPlayer(plane, level, Math.min(MAX_POWER, stage + (options.boss ? 1 : 0))),
    enemies: [],
    bullets: [],
    shots: [],
    pickups: [],
    events: [],
    landscape: stageOf(stage).landscape,
    scroll: 0,
    sites: [],
    progress,
    tally: createTally(stage),
    cleared: [],
    director: createDirector(threat),
    habits: { lanes: range(LANES).fill(0), still: 0, forward: 0, parked: 0, vx: 0, vy: 0 },
    scene,
    debug: { immortal: options.debug?.immortal ?? false, bullets: options.debug?.bullets ?? 0 },
    random: diceFor(seed, stage).random,
    nextId: 1,
  };
  // A scene may hold a boss, so it is flown over the part of the landscape that has room for one.
  if (options.boss || scene) skipTo(world, progress.waves);
  if (scene) Object.assign(progress, { phase: "waves", wave: 0, waves: 1 });
  return world;
}

function createPlayer(plane: Plane, level: Level, power: number): Player {
  const { hp, bombs, weapon } = HANGAR[plane];
  return {
    ...START,
    vx: 0,
    vy: 0,
    plane,
    hp,
    maxHp: hp,
    lives: LEVEL_RULES[level].lives,
    hits: 0,
    bombs,
    weapon,
    power,
    wingmen: [],
    shield: false,
    safe: 0,
    struck: 0,
    down: 0,
    reload: 0,
    blast: 0,
  };
}

function check(
  { seed, level, stage = 1, plane = "kestrel", threat = 0, scene }: WorldOptions,
  mode: Mode,
): void {
  const lastStage = isEndless({ mode }) ? Number.MAX_SAFE_INTEGER : STAGES.length;
  const rules: [field: string, value: unknown, holds: boolean, expected: string][] = [
    ["seed", seed, Number.isFinite(seed), "a number"],
    ["level", level, LEVELS.includes(level), `one of ${LEVELS.join(", ")}`],
    ["mode", mode, MODES.includes(mode), `one of ${MODES.join(", ")}`],
    ["plane", plane, PLANES.includes(plane), `one of ${PLANES.join(", ")}`],
    ["stage", stage, Number.isInteger(stage) && stage >= 1 && stage <= lastStage, `1 to ${lastStage}`],
    ["threat", threat, threat >= 0 && threat <= 1, "0 to 1"],
    ["scene", scene, mode !== "scene" || scene !== undefined, "a wave"],
  ];
  for (const [field, value, holds, expected] of rules) {
    if (!holds) throw new RangeError(`${field}: expected ${expected}, but got ${String(value)}`);
  }
}
