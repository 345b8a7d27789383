import * as v from "valibot";
import { ALERTS } from "./arms-race/alerts.ts";
import { DECKS } from "./arms-race/race.ts";
import { type Boards, LastingSchema } from "./blackboards/data.ts";
import type { Twist } from "./daily/twists/index.ts";
import { LineupSchema } from "./director/lineup.ts";
import { isBoss } from "./enemies/roles.ts";
import { type Content, contentKind, stageNumbered } from "./game-content.ts";
import type { Mode } from "./modes/index.ts";
import { LEVELS, type Level } from "./names.ts";
import { MODULE_SLOTS } from "./player/equipment.ts";
import type { Module } from "./player/modules/index.ts";
import type { Plane } from "./player/planes/index.ts";
import { type RivalFile, RivalFileSchema } from "./rival-file.ts";
import { BOOLEAN, check, fields, isWithin, NUMBER, oneOf, parse, rule, wholeFrom } from "./validation.ts";
import { waveSchema } from "./waves/schema.ts";
import type { Wave } from "./waves/wave.ts";
import type { Lineup, World } from "./world.ts";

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
  /** Up to two, and no two alike. */
  modules?: readonly Module[];
  /** True skips the stage's waves. A boss's or mid-boss's name is a fight with it alone, as Practice on its stage. */
  boss?: boolean | string;
  /** Flies only this one of the boss's attacks, from 1. */
  attack?: number;
  /** The threat to start at, if not the level's own, which is gentler for a run that adapts. */
  threat?: number;
  /** Daily has its date's twist and plane, unless it is given a twist of its own, or null for none. */
  twist?: Twist | null;
  /** An earlier world's `lineup`. With `fixed` set, this world meets the squadrons that that one met. */
  lineup?: Lineup | null;
  /** The Arms Race's alert level, from 1 to 10. 1 if not given. */
  alert?: number;
  /** Which upgrades are drafted: those of the decks up to this one. All if not given. */
  deck?: number;
  /** One wave to fly alone, over the stage's landscape. */
  scene?: Wave;
  /** What the rival already knows: an earlier world's `rival`. A Daily and a race start it blank. */
  rival?: Partial<RivalFile>;
  /** An earlier world's `lasting` blackboards, the rival's among them unless `rival` is given. A Daily and a race start with none. */
  lasting?: Boards;
  debug?: Partial<World["debug"]>;
}

const modulesFrom = (names: string[]): v.GenericSchema =>
  rule(
    `a list of up to ${MODULE_SLOTS} different modules, from ${names.join(", ")}`,
    (input) =>
      Array.isArray(input) &&
      input.length <= MODULE_SLOTS &&
      names.filter((name) => input.includes(name)).length === input.length,
  );

/** What is `unknown` here depends on the game's content. */
const OptionsSchema = fields({
  seed: NUMBER,
  level: oneOf(LEVELS),
  adaptive: v.nullish(BOOLEAN),
  stage: v.optional(NUMBER),
  mode: v.optional(v.unknown()),
  plane: v.optional(v.unknown()),
  modules: v.optional(v.unknown()),
  boss: v.optional(v.unknown()),
  attack: v.optional(v.unknown()),
  threat: v.nullish(rule("0 to 1", (input) => isWithin(input, 0, 1))),
  twist: v.optional(v.unknown()),
  lineup: v.nullish(LineupSchema),
  alert: v.optional(wholeFrom(1, ALERTS.length)),
  deck: v.optional(wholeFrom(1, DECKS)),
  scene: v.optional(v.unknown()),
  rival: v.nullish(RivalFileSchema),
  lasting: v.nullish(LastingSchema),
  debug: v.nullish(
    fields({
      immortal: v.nullish(BOOLEAN),
      durable: v.nullish(BOOLEAN),
      bullets: v.nullish(NUMBER),
      scripted: v.nullish(BOOLEAN),
      selection: v.nullish(BOOLEAN),
    }),
  ),
});

export function checkOptions(options: WorldOptions, content: Content): void {
  parse(
    OptionsSchema,
    options,
    (path, message) => new RangeError(`${path.slice(1) || "options"}: ${message}`),
  );

  const { scene, stage = 1, mode } = options;
  check("mode", v.nullish(oneOf(Object.keys(content.modes))), mode);
  check("plane", v.optional(oneOf(Object.keys(content.planes))), options.plane);
  check("modules", v.optional(modulesFrom(Object.keys(content.modules))), options.modules);
  check("twist", v.nullish(oneOf(Object.keys(content.twists))), options.twist);
  if (scene || mode === "scene") check("scene", waveSchema(content), scene);
  const last =
    content.modes[mode ?? "campaign"].composesWaves && !scene
      ? Number.MAX_SAFE_INTEGER
      : content.stages.length;
  const exists = rule(`1 to ${last}`, (input) => Number.isInteger(input) && isWithin(input, 1, last));
  check("stage", exists, stage);
  check("lasting.rival", v.optional(RivalFileSchema), options.lasting?.rival);
  checkFight(options, content);
}

function checkFight({ boss, attack, stage = 1, scene }: WorldOptions, content: Content): void {
  const names = [...content.kinds.values()].filter(isBoss).map(({ name }) => name);
  const isFight = (input: unknown): boolean => typeof input === "boolean" || names.includes(input as string);
  check("boss", v.nullish(rule(`true or false, or one of ${names.join(", ")}`, isFight)), boss);
  if (scene && (typeof boss === "string" || attack !== undefined)) {
    throw new RangeError("scene: a scene is flown alone, so leave out the boss's name and attack");
  }
  if (attack === undefined) return;
  if (!boss) throw new RangeError("attack: expected a boss as well");
  const { name, attacks } = contentKind(content, boss === true ? stageNumbered(content, stage).boss : boss);
  if (attacks.length === 0) throw new RangeError(`attack: ${name} has no list of attacks`);
  check("attack", wholeFrom(1, attacks.length), attack);
}
