/** What a battle is flown on: all that a challenge or a replay must say for `createWorld` to make it again. */
import * as v from "valibot";
import { hasAlerts } from "../career/arms-race.ts";
import {
  ALERTS,
  DECKS,
  dateOfSeed,
  isPersonal,
  LEVELS,
  type Level,
  type Lineup,
  LineupSchema,
  MODE_RULES,
  MODES,
  MODULE_SLOTS,
  MODULES,
  type Mode,
  type Module,
  PLANES,
  type Plane,
  STAGES,
  type World,
  wholeFrom,
  withinBand,
} from "../sim/internal.ts";

export interface RunConfig {
  mode: Mode;
  level: Level;
  seed: number;
  /** Only a mission has one. */
  stage?: number;
  /** Only a race has them. Endless is always at the first alert, and before it was a race it had neither. */
  alert?: number;
  deck?: number;
  plane: Plane;
  modules: Module[];
  adaptive: boolean;
  /** The threat that it starts at, if that depends on who flies it. */
  threat?: number;
  lineup: Lineup;
}

/** Whether a mode's seed is a date, which everyone flies on the same terms. */
export const isDated = ({ mode }: Pick<World, "mode">): boolean => MODE_RULES[mode].boards === "date";
const isByStage = (mode: Mode): boolean => MODE_RULES[mode].boards === "stage";

/** Practice has none, and nor has a Daily that was begun before there were twists, which cannot be made again. */
export function configOf(world: World): RunConfig | undefined {
  const { mode, level, seed, stage, adaptive, lineup, twist, race, player, director } = world;
  if (!MODE_RULES[mode].shared || (isDated({ mode }) && !twist)) return undefined;
  return {
    mode,
    level,
    seed: seed >>> 0,
    ...(isByStage(mode) && { stage }),
    ...(race && { alert: race.alert, deck: race.deck }),
    plane: player.plane,
    modules: [...player.modules],
    adaptive,
    ...(isPersonal(MODE_RULES[mode], adaptive) && { threat: director.start }),
    // The first is the level's starting threat, which is all that a mode that composes its waves goes by.
    lineup: { ...lineup, waveThreats: lineup.waveThreats.filter(([atStage]) => atStage > 0) },
  };
}

type Opening = Pick<RunConfig, "mode" | "level" | "adaptive" | "threat">;

/** Keeps only a starting threat that play could have given, whatever a link or a file asks for. */
export function withFairThreat<Given extends Opening>({
  threat,
  ...rest
}: Given): Omit<Given, "threat"> & Pick<Opening, "threat"> {
  const isOwn = threat !== undefined && isPersonal(MODE_RULES[rest.mode], rest.adaptive);
  return isOwn ? { ...rest, threat: withinBand(threat, rest.level) } : rest;
}

/** A Daily's seed is a date, as in 20270301, since its score goes on that day's board. */
export function isDate(seed: number): boolean {
  const date = dateOfSeed(seed);
  return /^\d{8}$/.test(String(seed)) && !!new Date(date).toJSON()?.startsWith(date);
}

export const RunConfigSchema: v.GenericSchema<RunConfig> = v.pipe(
  v.object({
    mode: v.picklist(MODES.filter((mode) => MODE_RULES[mode].shared)),
    level: v.picklist(LEVELS),
    seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1)),
    stage: v.optional(v.picklist(STAGES.map((_, index) => index + 1))),
    alert: v.optional(wholeFrom(1, ALERTS.length)),
    deck: v.optional(wholeFrom(1, DECKS)),
    plane: v.picklist(PLANES),
    modules: v.pipe(
      v.array(v.picklist(MODULES)),
      v.check((modules) => modules.length <= MODULE_SLOTS && new Set(modules).size === modules.length),
    ),
    adaptive: v.boolean(),
    threat: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
    lineup: LineupSchema,
  }),
  v.forward(
    v.check(({ mode, stage }) => isByStage(mode) === (stage !== undefined)),
    ["stage"],
  ),
  v.forward(
    v.check(({ mode, alert = 1 }) => alert === 1 || hasAlerts(mode)),
    ["alert"],
  ),
  v.forward(
    v.check(({ mode, seed }) => !isDated({ mode }) || isDate(seed)),
    ["seed"],
  ),
  v.forward(
    v.check(({ mode, level }) => !isDated({ mode }) || level === "normal"),
    ["level"],
  ),
  v.forward(
    v.check(({ mode, lineup }) => !MODE_RULES[mode].composesWaves || lineup.waveThreats.length === 0),
    ["lineup"],
  ),
);
