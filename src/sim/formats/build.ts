/** Turns a pack into kinds, waves and stages, with the same functions that code uses. */
import * as v from "valibot";
import type { MindNode } from "../ai/behaviour.ts";
import { nodesOf } from "../ai/mind.ts";
import { allNodesOf, kindsBroughtBy } from "../ai/tunables.ts";
import { BUILT_IN, WAVES } from "../built-in.ts";
import type { EnemyKind } from "../enemies/kind.ts";
import { bodiesOf } from "../enemies/roles.ts";
import { type Content, contentKind, extendContent } from "../game-content.ts";
import { sum } from "../math/lists.ts";
import { MessageError, msg } from "../message.ts";
import { readBulletML } from "../patterns/bulletml.ts";
import { precompile } from "../patterns/compile.ts";
import { LIMITS } from "../patterns/limits.ts";
import type { Pattern } from "../patterns/pattern.ts";
import type { Stage } from "../stage.ts";
import { check, isObject, oneOf, parse } from "../validation.ts";
import { FILE_LIMITS, faultAt, waveSchema } from "../waves/schema.ts";
import type { Wave } from "../waves/wave.ts";
import { buildKind } from "./build-kind.ts";
import { PACK_LIMITS, PACK_VERSION, type Pack, type PackStage } from "./pack.ts";
import { borrowedNode, PackSchema } from "./schema.ts";

/** What a pack or a module gives. `createGame` and `fly` take its `kinds` and `stages`. */
export interface Bundle {
  kinds: EnemyKind[];
  waves: Wave[];
  stages: Stage[];
  /** What an older pack held that has no place any more, a line each. */
  warnings?: string[];
}

/** A pack that cannot be used. The message is one line, and names the field and what it may hold. */
class PackError extends MessageError {
  override name = "PackError";
}

const errorAt = (path: string, fault: string): Error => new PackError(faultAt(path, fault));

/** Runs one part of the build, and puts its place in the pack before any fault. */
function within<Result>(place: string, build: () => Result): Result {
  try {
    return build();
  } catch (error) {
    throw errorAt(place, (error as Error).message);
  }
}

const isTooDeep = (data: unknown, room: number = 3 * LIMITS.nesting): boolean =>
  isObject(data) && (room === 0 || Object.values(data).some((each) => isTooDeep(each, room - 1)));

/** Checking a pack recurses, so its depth is bounded first. */
export function checkDepth(data: unknown): void {
  if (isTooDeep(data)) throw errorAt("pack", "it is nested too deeply");
}

function checkDistinct(list: string, items: { name: string }[]): void {
  const twin = items.find(({ name }, index) => items.findIndex((each) => each.name === name) < index);
  if (twin) throw errorAt(list, `two are named ${JSON.stringify(twin.name)}`);
}

function buildPatterns({ patterns = {} }: Pack): Map<string, Pattern> {
  const room = { steps: LIMITS.size };
  const build = (written: Pattern | string): Pattern => {
    const pattern = typeof written === "string" ? readBulletML(written) : written;
    precompile(pattern, room);
    return pattern;
  };
  return new Map(
    Object.entries(patterns).map(([name, written]) => [
      name,
      within(`patterns.${name}`, () => build(written)),
    ]),
  );
}

const depthOf = ({ children = [] }: MindNode): number => 1 + Math.max(0, ...children.map(depthOf));

function checkTrees(kind: EnemyKind): void {
  const { treeDepth, treeNodes } = PACK_LIMITS;
  for (const { mind } of bodiesOf(kind)) {
    const trees = nodesOf(mind).filter(({ children }) => children);
    const size = new Set(trees.flatMap((tree) => [tree, ...(tree.children ?? [])])).size;
    if (size > treeNodes) throw new RangeError(`its trees have ${size} nodes, and the limit is ${treeNodes}`);
    const deep = trees.find((tree) => depthOf(tree) > treeDepth);
    if (deep)
      throw new RangeError(`${deep.label} is ${depthOf(deep)} levels deep, and the limit is ${treeDepth}`);
  }
}

/** A kind and all that it brings. Refuses one that brings an unknown kind, too many, or in the end itself. */
function familyOf(kind: EnemyKind, content: Content): EnemyKind[] {
  const family = [kind];
  const visit = (parent: EnemyKind, line: string[]): void => {
    for (const name of kindsBroughtBy(parent)) {
      check(`what ${parent.name} brings`, oneOf([...content.kinds.keys()]), name);
      if (line.includes(name)) throw new RangeError(`it summons itself: ${[...line, name].join(" brings ")}`);
      if (family.length > PACK_LIMITS.brought)
        throw new RangeError(`it brings over ${PACK_LIMITS.brought} kinds`);
      family.push(contentKind(content, name));
      visit(contentKind(content, name), [...line, name]);
    }
  };
  visit(kind, [kind.name]);
  return family;
}

function buildStage(place: string, written: PackStage, waves: Wave[], content: Content): Stage {
  const known = new Map([...WAVES, ...waves.map((wave) => [wave.name, wave] as const)]);
  const bosses = [...content.kinds.values()].filter(({ role }) => role === "boss");
  parse(oneOf(bosses.map(({ name }) => name)), written.boss, (_, fault) => errorAt(`${place}.boss`, fault));
  const named = (name: string): Wave => {
    const wave = known.get(name);
    if (!wave)
      throw errorAt(
        `${place}.waves`,
        `neither the pack nor the game has a wave named ${JSON.stringify(name)}`,
      );
    return wave;
  };
  return { briefing: "", ...written, waves: written.waves.map(named) };
}

const errorFor = (path: string, message: string): Error => errorAt(path.slice(1) || "pack", message);

/** The first half of `buildPack`. It checks all but the waves, and gives the pack's kinds, and `base` with them. */
export function buildEnemies(pack: Pack, base: Content): { kinds: EnemyKind[]; content: Content } {
  checkDepth(pack);
  if ((pack?.version ?? 0) > PACK_VERSION)
    throw new PackError(
      msg("version: a newer release of the game made this pack; update the game to open it"),
    );
  parse(PackSchema, pack, errorFor);
  const { enemies = [] } = pack;
  checkDistinct("enemies", enemies);
  const sources = { patterns: buildPatterns(pack), borrow: borrowedNode };
  const kinds = enemies.map((each, index) => within(`enemies[${index}]`, () => buildKind(each, sources)));
  const content = extendContent(base, kinds, []);
  let nodes = 0;
  for (const [index, kind] of kinds.entries())
    within(`enemies[${index}]`, () => {
      checkTrees(kind);
      nodes += sum(familyOf(kind, content).map((each) => allNodesOf(each).length));
      if (nodes > PACK_LIMITS.allNodes)
        throw new RangeError(
          `a pack's enemies, with what each brings, may have ${PACK_LIMITS.allNodes} behaviours and conditions`,
        );
    });
  return { kinds, content };
}

/** Parents are of earlier rounds, so nothing is its own forebear. */
function checkFamily({ family = [] }: Pack, waves: Wave[]): void {
  checkDistinct(
    "family",
    family.map(({ wave }) => ({ name: wave })),
  );
  for (const [index, { wave, round, parents }] of family.entries()) {
    if (!waves.some(({ name }) => name === wave))
      throw errorAt(`family[${index}].wave`, `the pack has no wave named ${JSON.stringify(wave)}`);
    const stranger = parents.find((name) => !family.some((each) => each.wave === name && each.round < round));
    if (stranger !== undefined)
      throw errorAt(
        `family[${index}].parents`,
        `the family has no wave named ${JSON.stringify(stranger)} before round ${round}`,
      );
  }
}

export function buildWavesAndStages(pack: Pack, content: Content): Pick<Bundle, "waves" | "stages"> {
  const WavesSchema = v.object({ waves: v.optional(v.array(waveSchema(content, FILE_LIMITS)), []) });
  const { waves } = parse(WavesSchema, pack, errorFor);
  checkDistinct("waves", waves);
  checkFamily(pack, waves);
  const { stages = [] } = pack;
  return {
    waves,
    stages: stages.map((each, index) => buildStage(`stages[${index}]`, each, waves, content)),
  };
}

/**
 * Checks a pack of today's version, and builds it. Throws a `PackError`. Its waves may also name the kinds of `base`.
 * One that was stored goes through `openPack`.
 */
export function buildPack(data: unknown, base = BUILT_IN): Bundle {
  const { kinds, content } = buildEnemies(data as Pack, base);
  return { kinds, ...buildWavesAndStages(data as Pack, content) };
}
