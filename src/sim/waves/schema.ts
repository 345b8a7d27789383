import * as v from "valibot";
import { allTunablesOf, type Tunable } from "../ai/tunables.ts";
import { BUILT_IN } from "../built-in.ts";
import type { EnemyKind } from "../enemies/kind.ts";
import { LANES, WIDTH } from "../field.ts";
import { type Content, contentKind } from "../game-content.ts";
import { indexBy, sum } from "../math/lists.ts";
import { MessageError, msg, type Phrase } from "../message.ts";
import { LEVELS } from "../names.ts";
import { groundFields, placeSchema } from "../set-pieces/schema.ts";
import {
  BOOLEAN,
  expecting,
  fields,
  isWithin,
  listUpTo,
  mismatch,
  NUMBER,
  numberFrom,
  oneOf,
  pairOf,
  parse,
  recordOf,
  scaled,
  TEXT,
  textOf,
  wholeFrom,
} from "../validation.ts";
import { canHold } from "./abilities.ts";
import { CARGOES, comesOn, FORMATIONS, PATHS, type Squadron, type Wave } from "./wave.ts";

export const MAX_WAVE_SECONDS = 300;
export const MAX_NAME_LENGTH = 40;
const MAX_SPAWNS = 2000;

interface Limits {
  name: v.GenericSchema<string>;
  seconds: number;
  /** Enemies in one squadron, and in the whole wave. */
  count: number;
  spawns: number;
  /** Points on a spline. */
  via: number;
}

/** A wave from a file or a link may come from anyone, so it is kept small. */
export const FILE_LIMITS: Limits = {
  name: textOf(1, MAX_NAME_LENGTH),
  seconds: MAX_WAVE_SECONDS,
  count: 50,
  spawns: MAX_SPAWNS,
  via: 20,
};

const CODE_LIMITS: Limits = { name: TEXT, seconds: 1e9, count: MAX_SPAWNS, spawns: 1e6, via: 1000 };

const VIA_COORDINATE = numberFrom(-600, 600);

/** Where on the screen a squadron may enter or hold. */
const DEPTH = numberFrom(30, 300);
const ACROSS = numberFrom(10, WIDTH - 10);
const SLOTS = expecting(
  "a height from 30 to 300, or points like [120, 90] with x from 10 to 230 and y from 30 to 300",
  (message) => v.union([DEPTH, v.array(v.strictTuple([ACROSS, DEPTH], message))], message),
);

/** The field at fault, and the reason. */
type Conflict = [field: string, message: string] | undefined;

function entryConflictIn({ fromSide, behind }: Squadron, { name, layer }: EnemyKind): Conflict {
  if (fromSide === undefined) return undefined;
  if (behind) return ["fromSide", "a squadron cannot come both from a side and from behind"];
  return layer === "air" ? undefined : ["fromSide", `only aircraft come from a side, and ${name} is not one`];
}

function holdConflictIn({ hold, slots, dives, count = 1 }: Squadron, kind: EnemyKind): Conflict {
  if (hold === undefined)
    return (slots ?? dives) === undefined
      ? undefined
      : ["hold", "this field is required with slots or dives"];
  if (!canHold(kind))
    return ["hold", `${kind.name} steers for itself; only an aircraft that flies a pattern can hold a slot`];
  if (Array.isArray(slots) && slots.length !== count)
    return ["slots", `expected a slot for each of the ${count}, but there are ${slots.length}`];
  return undefined;
}

/** The first thing wrong between a squadron's fields. */
function conflictIn(
  squadron: Squadron,
  content: Content,
  tunablesOf: (kind: EnemyKind) => Map<string, Tunable[]>,
): Conflict {
  const { enemy, path, via, minThreat = 0, maxThreat = 1, tune } = squadron;
  if (minThreat > maxThreat) return ["minThreat", mismatch(`at most maxThreat, ${maxThreat}`, minThreat)];
  if (!LEVELS.some((level) => comesOn(squadron, level)))
    return ["minLevel", mismatch(`at most maxLevel, ${squadron.maxLevel}`, squadron.minLevel)];
  if (path === "spline" && !via) return ["via", 'this field is required when path is "spline"'];
  const kind = contentKind(content, enemy);
  const conflict = entryConflictIn(squadron, kind) ?? holdConflictIn(squadron, kind);
  if (conflict) return conflict;
  if (!tune) return undefined;
  const tunables = tunablesOf(kind);
  for (const [name, value] of Object.entries(tune)) {
    const named = tunables.get(name);
    if (!named) {
      const valid = [...new Set([...tunables.values()].flat().map(({ names }) => names.at(-1)))].join(", ");
      return [`tune.${name}`, `${enemy} has no such parameter; expected one of ${valid}`];
    }
    const broken = named.find(({ min, max }) => !isWithin(value, min, max));
    if (broken) return [`tune.${name}`, mismatch(`a number from ${broken.min} to ${broken.max}`, value)];
  }
  return undefined;
}

const kindName = ({ kinds }: Content): v.GenericSchema<string> =>
  oneOf([...kinds].filter(([, { role }]) => role !== "part").map(([name]) => name));

function squadronSchema(content: Content, limits: Limits): v.GenericSchema<unknown, Squadron> {
  // A boss has hundreds of parameters, and a wave may tune it in a thousand squadrons.
  const tunables = new Map<EnemyKind, Map<string, Tunable[]>>();
  function tunablesOf(kind: EnemyKind): Map<string, Tunable[]> {
    if (!tunables.has(kind))
      tunables.set(
        kind,
        indexBy(allTunablesOf(kind, content), ({ names }) => names),
      );
    return tunables.get(kind) as Map<string, Tunable[]>;
  }
  return v.pipe(
    fields({
      at: numberFrom(0, limits.seconds),
      enemy: kindName(content),
      count: v.optional(wholeFrom(1, limits.count)),
      formation: v.optional(oneOf(FORMATIONS)),
      lane: v.optional(numberFrom(1, LANES)),
      spacing: v.optional(numberFrom(0, 208)),
      interval: v.optional(numberFrom(0, 10)),
      path: v.optional(oneOf(PATHS)),
      via: v.optional(listUpTo(limits.via, "points like [40, 200]", pairOf(VIA_COORDINATE), 1)),
      behind: v.optional(BOOLEAN),
      fromSide: v.optional(DEPTH),
      hold: v.optional(numberFrom(0, 30)),
      slots: v.optional(SLOTS),
      dives: v.optional(numberFrom(0, 5)),
      chasers: v.optional(scaled(numberFrom(0, limits.count))),
      chaserShare: v.optional(scaled(numberFrom(0, 1))),
      cargo: v.optional(oneOf(CARGOES)),
      minThreat: v.optional(numberFrom(0, 1)),
      maxThreat: v.optional(numberFrom(0, 1)),
      minLevel: v.optional(oneOf(LEVELS)),
      maxLevel: v.optional(oneOf(LEVELS)),
      ...groundFields(kindName(content)),
      tune: v.optional(recordOf("parameters like { speed: 90 }", NUMBER)),
    }),
    v.rawCheck(({ dataset, addIssue }) => {
      const conflict = dataset.typed && !dataset.issues && conflictIn(dataset.value, content, tunablesOf);
      if (!conflict) return;
      const [key, message] = conflict;
      addIssue({
        message,
        path: [{ type: "unknown", origin: "value", input: dataset.value, key, value: null }],
      });
    }),
  );
}

const spawnsIn = (squadrons: Squadron[]): number =>
  sum(squadrons.map(({ count = 1, tows = [] }) => count * (1 + tows.length)));

type WaveSchema = v.GenericSchema<unknown, Wave>;

const buildWaveSchema = (content: Content, limits: Limits): WaveSchema =>
  fields({
    name: limits.name,
    place: v.optional(placeSchema(kindName(content), limits.name)),
    squadrons: v.pipe(
      v.array(squadronSchema(content, limits), ({ input }) => mismatch("a list of squadrons", input)),
      v.check(
        (squadrons) => spawnsIn(squadrons) <= limits.spawns,
        ({ input }) => `${spawnsIn(input)} spawns are more than the limit of ${limits.spawns}`,
      ),
    ),
  });

/** Building a schema takes far longer than checking a wave with it, and it depends only on the kinds and the limits. */
const schemas = new WeakMap<Content["kinds"], Map<Limits, WaveSchema>>();

/** A wave that names only this content's kinds and their parameters. */
export function waveSchema(content: Content, limits = CODE_LIMITS): WaveSchema {
  const built = schemas.get(content.kinds) ?? new Map<Limits, WaveSchema>();
  const schema = built.get(limits) ?? buildWaveSchema(content, limits);
  schemas.set(content.kinds, built.set(limits, schema));
  return schema;
}

export const faultAt = (path: string, fault: string): Phrase =>
  // Translators: say that a file has a fault at {path}, such as waves[0].name. {fault} is a detail in English.
  msg("{path}: {fault}", { path, fault });

/** A wave that cannot be used. The message is one line, and names the field and what it may hold. */
export class WaveError extends MessageError {
  override name = "WaveError";
}

/** Checks a wave as a file or a link may hold it. */
export const checkWave = (data: unknown, content = BUILT_IN): Wave =>
  parse(
    waveSchema(content, FILE_LIMITS),
    data,
    (path, message) => new WaveError(faultAt(path.slice(1) || "wave", message)),
  );
