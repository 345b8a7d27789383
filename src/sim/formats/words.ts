/** The part of the vocabulary that data can use: every word whose arguments are numbers, names or choices. */
import type { MindNode } from "../ai/behaviour.ts";
import { AIMERS } from "../ai/guns/aim.ts";
import { BEAM_AIMS } from "../ai/guns/beam.ts";
import * as guns from "../ai/vocabulary/guns.ts";
import * as moves from "../ai/vocabulary/moves.ts";
import * as traits from "../ai/vocabulary/traits.ts";
import * as when from "../ai/vocabulary/when.ts";
import { type Pattern, PLAIN_SHAPES } from "../patterns/pattern.ts";

type Settings = Record<string, unknown>;

export interface Word {
  /** As code spells it, such as `guns.fan`. */
  use: string;
  /** The node with nothing set, which has its type, description and parameters. */
  sample: MindNode;
  /** What may be chosen besides numbers. The sample's `choices` has the defaults. */
  options: Record<string, readonly (string | boolean)[]>;
  /** The setting that it must be given: the name of an enemy, or of a pattern. */
  needs?: "enemy" | "pattern";
  make(settings: Settings): MindNode;
}

const ONCE = [false, true];
const EMPTY: Pattern = { top: [] };

const OPTIONS: Record<string, Word["options"]> = {
  beam: { aim: BEAM_AIMS, once: ONCE },
  pattern: { once: ONCE },
};
const GUN_OPTIONS = { aim: Object.keys(AIMERS), bullet: PLAIN_SHAPES };

function word(use: string, make: Word["make"], needs?: Word["needs"]): Word {
  const sample = make(needs ? { [needs]: needs === "pattern" ? EMPTY : "" } : {});
  const options = sample.choices ? (OPTIONS[sample.name] ?? GUN_OPTIONS) : {};
  return { use, sample, options, needs, make };
}

const bringing = (use: string, make: (kind: string, values: object) => MindNode): Word =>
  word(use, ({ enemy, ...values }) => make(enemy as string, values), "enemy");

/** A maker with no required argument takes nothing but its settings. Vitest lists exports unsorted. */
const plainWords = (group: string, makers: object): Word[] =>
  Object.entries(makers)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, make]) => (make.length === 0 ? word(`${group}.${name}`, make) : []));

export const WORDS: ReadonlyMap<string, Word> = new Map(
  [
    ...Object.entries({ moves, guns, traits, when }).flatMap(([group, makers]) => plainWords(group, makers)),
    bringing("moves.dropMines", moves.dropMines),
    bringing("guns.summon", guns.summon),
    bringing("guns.escort", guns.escort),
    word("guns.repel", guns.repel),
    word("guns.pattern", ({ pattern, ...values }) => guns.pattern(pattern as Pattern, values), "pattern"),
  ].map((each) => [each.use, each]),
);

/** The word that makes a node just like this one, unless code has wrapped it or given it parameters of its own. */
export function wordFor(node: MindNode): Word | undefined {
  if (node.phases || node.needs) return undefined;
  // A maker gives a new closure each time, so functions are compared by their source.
  const shapeOf = ({ name, about, parameters, enter, update }: MindNode): string =>
    [name, about, Object.keys(parameters), enter, update].join();
  return [...WORDS.values()].find(
    ({ sample }) => sample.name === node.name && shapeOf(sample) === shapeOf(node),
  );
}
