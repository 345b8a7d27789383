import * as v from "valibot";
import { type Boards, LastingSchema } from "./blackboards/data.ts";
import { BUILT_IN } from "./built-in.ts";
import { createWatch } from "./content/rival/watch.ts";
import { isPersonal, LEVEL_RULES } from "./director/levels.ts";
import { createLineup } from "./director/lineup.ts";
import { createDirector } from "./director/threat.ts";
import { LANES } from "./field.ts";
import { attachContent, type Content, stageNumbered } from "./game-content.ts";
import { range } from "./math/lists.ts";
import { createRng } from "./math/random.ts";
import type { Level } from "./names.ts";
import { checkOptions, type WorldOptions } from "./options.ts";
import { beginLife, equipmentOf, fit, type Loadout, specsWith } from "./player/equipment.ts";
import { START } from "./player/health.ts";
import { armForStage } from "./player/power.ts";
import { createStageState, skipTo } from "./progress.ts";
import { BLANK_FILE, showRivalFile, withRival } from "./rival-file.ts";
import { freshGround } from "./set-pieces/scroll.ts";
import { createTally } from "./tally.ts";
import type { Player, World } from "./world.ts";

/** A new world of the built-in game. */
export const createWorld = (options: WorldOptions): World => createWorldWith(BUILT_IN, options);

export function createWorldWith(content: Content, given: WorldOptions): World {
  checkOptions(given, content);
  const alone = typeof given.boss === "string" || given.attack !== undefined;
  const mode = given.scene ? "scene" : (given.mode ?? (alone ? "practice" : "campaign"));
  const rules = content.modes[mode];
  const options = rules.setUp?.(given) ?? given;
  const { seed, level, plane = "kestrel", scene = null, boss, attack } = options;
  const home = content.stages.findIndex((each) => boss && (each.boss === boss || each.midboss === boss));
  const stage = options.stage ?? 1 + Math.max(0, home);
  const adaptive = rules.adapts && (options.adaptive ?? true);
  const threat = options.threat ?? LEVEL_RULES[level][isPersonal(rules, adaptive) ? "first" : "start"];
  const progress = createStageState({ mode, stage, seed }, content);
  const world: World = {
    seed,
    level,
    mode,
    adaptive,
    twist: options.twist ?? null,
    lineup: createLineup(threat, rules.composesWaves, options.lineup),
    status: "playing",
    tick: 0,
    stage,
    score: 0,
    threat,
    chain: { kills: 0, left: 0, multiplier: 1 },
    starStreak: 0,
    continues: 0,
    continuePoint: { wave: 0, score: 0, tally: createTally(stage) },
    player: createPlayer(content, { plane, modules: [...(options.modules ?? [])] }, level),
    enemies: [],
    bossId: null,
    bullets: [],
    beams: [],
    shots: [],
    pickups: [],
    offers: [],
    events: [],
    landscape: stageNumbered(content, stage).landscape,
    ...freshGround(),
    clouds: [],
    progress,
    tally: createTally(stage),
    cleared: [],
    director: createDirector(threat),
    race: null,
    playStyle: { lanes: range(LANES).fill(0), still: 0, forward: 0, parked: 0, vx: 0, vy: 0 },
    squadBoards: [],
    runBoards: {},
    lasting: rules.usesLastingMemory ? lastingFrom(options) : {},
    rival: { ...BLANK_FILE },
    watch: createWatch(),
    scene,
    debug: {
      immortal: options.debug?.immortal ?? false,
      durable: options.debug?.durable ?? false,
      bullets: options.debug?.bullets ?? 0,
      scripted: options.debug?.scripted ?? false,
      selection: options.debug?.selection ?? true,
    },
    random: createRng(seed, stage).random,
    nextId: 1,
  };
  attachContent(world, content);
  showRivalFile(world);
  armForStage(world, Boolean(boss) || rules.skipsWaves);
  for (const piece of equipmentOf(world.player)) fit(world, piece);
  if (world.twist) fit(world, { from: "twists", name: world.twist });
  rules.begin?.(world, options);
  beginLife(world);
  // A scene may hold a boss, so it is flown over the part of the landscape that has room for one.
  skipTo(world, options.boss || scene ? progress.waves : 0);
  if (scene) Object.assign(progress, { phase: "waves", wave: 0, waves: 1 });
  if (alone) {
    Object.assign(progress, {
      phase: "waves",
      boss: typeof boss === "string" ? boss : progress.boss,
      onlyAttack: attack ?? null,
    });
    world.tally.partial = true;
  }
  return world;
}

/** A copy, so that the caller's own objects stay as they are. */
const lastingFrom = ({ lasting, rival }: WorldOptions): Boards =>
  v.parse(LastingSchema, rival ? withRival(lasting ?? {}, rival) : (lasting ?? {}));

/** It has no equipment yet. */
function createPlayer(content: Content, loadout: Loadout, level: Level): Player {
  const specs = specsWith(content, loadout.plane, []);
  const { hp, bombs } = specs;
  // V8 makes a slow dictionary of an object this large if it begins with a spread.
  return {
    x: START.x,
    y: START.y,
    vx: 0,
    vy: 0,
    plane: loadout.plane,
    modules: loadout.modules,
    upgrades: [],
    equipment: [],
    specs,
    hp,
    maxHp: hp,
    lives: LEVEL_RULES[level].lives,
    hits: 0,
    bombs,
    weapon: content.planes[loadout.plane].weapon,
    power: 1,
    wingmen: [],
    shield: false,
    invulnerableTicks: 0,
    deathbombTicks: 0,
    struckBy: null,
    respawnTicks: 0,
    reload: 0,
    blast: 0,
    bomb: { x: START.x, y: START.y, left: 0 },
    charge: 0,
  };
}
