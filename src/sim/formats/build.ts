/** Turns a pack into kinds, waves and stages, with the same functions that code uses. */
import * as v from "valibot";
import type { Behaviour, Condition, MindNode } from "../ai/behaviour.ts";
import { type LabelledNode, on, type StateMachineDefinition } from "../ai/mind.ts";
import { kindsBroughtBy } from "../ai/tunables.ts";
import { BUILT_IN, WAVES } from "../built-in.ts";
import { boss } from "../enemies/boss.ts";
import { type EnemyKind, enemy } from "../enemies/kind.ts";
import { type Content, contentKind, extendContent } from "../game-content.ts";
import { readBulletML } from "../patterns/bulletml.ts";
import { compile } from "../patterns/compile.ts";
import { LIMITS } from "../patterns/limits.ts";
import type { Pattern } from "../patterns/pattern.ts";
import type { Stage } from "../stage.ts";
import { check, isObject, oneOf, parse } from "../validation.ts";
import { FILE_LIMITS, waveSchema } from "../waves/schema.ts";
import type { Wave } from "../waves/wave.ts";
import {
  PACK_LIMITS,
  type Pack,
  type PackEnemy,
  type PackMind,
  type PackNode,
  type PackStage,
} from "./pack.ts";
import { borrowedNode, PackSchema } from "./schema.ts";
import { WORDS, type Word } from "./words.ts";

/** What a pack or a module gives. `createGame` and `fly` take its `kinds` and `stages`. */
export interface Bundle {
  kinds: EnemyKind[];
  waves: Wave[];
  stages: Stage[];
}

/** A pack that cannot be used. The message is one line, and names the field and what it may hold. */
class PackError extends Error {
  override name = "PackError";
}

/** Runs one part of the build, and puts its place in the pack before any fault. */
function within<Result>(place: string, build: () => Result): Result {
  try {
    return build();
  } catch (error) {
    throw new PackError(`${place}${(error as Error).message}`);
  }
}

/** Checking a pack recurses, so its depth is bounded first. */
const isTooDeep = (data: unknown, room: number = 3 * LIMITS.nesting): boolean =>
  isObject(data) && (room === 0 || Object.values(data).some((each) => isTooDeep(each, room - 1)));

function checkDistinct(list: string, items: { name: string }[]): void {
  const twin = items.find(({ name }, index) => items.findIndex((each) => each.name === name) < index);
  if (twin) throw new PackError(`${list}: two are named ${JSON.stringify(twin.name)}`);
}

function buildPatterns({ patterns = {} }: Pack): Map<string, Pattern> {
  const build = (written: Pattern | string): Pattern => {
    const pattern = typeof written === "string" ? readBulletML(written) : written;
    compile(pattern);
    return pattern;
  };
  return new Map(
    Object.entries(patterns).map(([name, written]) => [
      name,
      within(`patterns.${name}: `, () => build(written)),
    ]),
  );
}

function buildKind({ mind, attacks, habits, ...body }: PackEnemy, patterns: Map<string, Pattern>): EnemyKind {
  function node({ use, from, ...settings }: PackNode): MindNode {
    if (from) {
      const { label: _, ...borrowed } = borrowedNode(from, use) as LabelledNode;
      return { ...borrowed, values: { ...borrowed.values, ...settings } } as MindNode;
    }
    const { make, needs } = WORDS.get(use) as Word;
    if (needs !== "pattern") return make(settings);
    if (!patterns.has(settings.pattern as string)) {
      throw new RangeError(`${use}: the pack has no pattern named "${settings.pattern}"`);
    }
    return make({ ...settings, pattern: patterns.get(settings.pattern as string) });
  }
  const behaviours = (nodes: PackNode[] = []): Behaviour[] => nodes.map(node) as Behaviour[];
  const blueprint = (written: PackMind): StateMachineDefinition => ({
    habits: behaviours(written.habits),
    states: Object.fromEntries(
      Object.entries(written.states).map(([name, { does, exits = [], ...shown }]) => [
        name,
        {
          ...shown,
          does: behaviours(does),
          exits: exits.map(({ to, ...when }) => on(node(when as PackNode) as Condition, to)),
        },
      ]),
    ),
  });

  if (mind && !attacks && !habits) return enemy({ ...body, mind: blueprint(mind) });
  if (mind || !attacks) throw new RangeError("expected either a mind, or a boss's attacks and habits");
  return boss({
    ...(body as Omit<typeof body, "role">),
    habits: behaviours(habits),
    attacks: attacks.map((each) => ({
      ...each,
      does: behaviours(each.does),
      mind: each.mind && blueprint(each.mind),
    })),
  });
}

/** Refuses a kind that brings an unknown kind, too many, or in the end itself. */
function checkBrought(kind: EnemyKind, content: Content): void {
  let count = 0;
  const visit = (parent: EnemyKind, line: string[]): void => {
    for (const name of kindsBroughtBy(parent)) {
      check(`what ${parent.name} brings`, oneOf([...content.kinds.keys()]), name);
      if (line.includes(name)) throw new RangeError(`it summons itself: ${[...line, name].join(" brings ")}`);
      if (++count > PACK_LIMITS.brought) throw new RangeError(`it brings over ${PACK_LIMITS.brought} kinds`);
      visit(contentKind(content, name), [...line, name]);
    }
  };
  visit(kind, [kind.name]);
}

function buildStage(written: PackStage, waves: Wave[], content: Content): Stage {
  const known = new Map([...WAVES, ...waves.map((wave) => [wave.name, wave] as const)]);
  const bosses = [...content.kinds.values()].filter(({ role }) => role === "boss");
  check("boss", oneOf(bosses.map(({ name }) => name)), written.boss);
  const named = (name: string): Wave => {
    const wave = known.get(name);
    if (!wave)
      throw new RangeError(`waves: neither the pack nor the game has a wave named ${JSON.stringify(name)}`);
    return wave;
  };
  return { briefing: "", ...written, waves: written.waves.map(named) };
}

/** Checks a pack, and builds it. Throws a `PackError`. Its waves may also name the kinds of `base`. */
export function buildPack(data: unknown, base = BUILT_IN): Bundle {
  if (isTooDeep(data)) throw new PackError("pack: it is nested too deeply");
  const errorFor = (path: string, message: string): Error =>
    new PackError(`${path.slice(1) || "pack"}: ${message}`);
  parse(PackSchema, data, errorFor);
  const pack = data as Pack;
  const { enemies = [], stages = [] } = pack;
  checkDistinct("enemies", enemies);
  const patterns = buildPatterns(pack);
  const kinds = enemies.map((each, index) => within(`enemies[${index}]: `, () => buildKind(each, patterns)));
  const content = extendContent(base, kinds, []);
  for (const [index, kind] of kinds.entries())
    within(`enemies[${index}]: `, () => checkBrought(kind, content));
  const WavesSchema = v.object({ waves: v.optional(v.array(waveSchema(content, FILE_LIMITS)), []) });
  const { waves } = parse(WavesSchema, pack, errorFor);
  checkDistinct("waves", waves);
  return {
    kinds,
    waves,
    stages: stages.map((each, index) => within(`stages[${index}].`, () => buildStage(each, waves, content))),
  };
}
