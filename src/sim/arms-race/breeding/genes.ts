/** A squadron's genes, and how they are drawn, crossed and mutated. */
import * as v from "valibot";
import type { Aim } from "../../ai/guns/aim.ts";
import { LANES } from "../../field.ts";
import { gaussian, pick, type Rng, random } from "../../math/random.ts";
import { clamp } from "../../math/scalar.ts";
import { keyLike, listUpTo, oneOf, wholeFrom } from "../../validation.ts";
import { FORMATIONS } from "../../waves/wave.ts";
import {
  AIMS,
  ENTRIES,
  type Entry,
  GUN_NAMES,
  GUNS,
  type GunName,
  MIND_NAMES,
  MINDS,
  type MindName,
} from "./parts.ts";

const PATHS = ["straight", "sine", "zigzag", "arc"] as const;

export interface Genes {
  mind: MindName;
  gun: GunName;
  aim: Aim;
  entry: Entry;
  formation: (typeof FORMATIONS)[number];
  path: (typeof PATHS)[number];
  lane: number;
  /** How far down the screen it works, or comes in from the side, in px. */
  depth: number;
  /** How many planes it would like, and how quick they are, in hundredths. */
  count: number;
  pace: number;
}

/** Genes that have flown, with their place in a family. */
export interface Design extends Genes {
  id: number;
  /** Its family's name, and how many of that name it makes. */
  line: string;
  rank: number;
  /** The round that it first flew in, and the ids of the designs that it was bred from. */
  round: number;
  parents: number[];
}

const CHOICES = {
  mind: MIND_NAMES,
  gun: GUN_NAMES,
  aim: AIMS,
  entry: ENTRIES,
  formation: FORMATIONS,
  path: PATHS,
};

/** Each number's range, and the deviation of a mutation. */
const AMOUNTS = {
  lane: { least: 1, most: LANES, step: 2.2 },
  depth: { least: 60, most: 240, step: 60 },
  count: { least: 3, most: 7, step: 1.3 },
  pace: { least: 0, most: 100, step: 30 },
};

type Gene = keyof Genes;
const GENES = [...Object.keys(CHOICES), ...Object.keys(AMOUNTS)] as Gene[];

const isChoice = (gene: Gene): gene is keyof typeof CHOICES => gene in CHOICES;

/** The chance that a mutation changes each gene. */
const MUTATION_RATE = 0.22;

/** Makes genes one by one. One that its mind or its gun cannot take gives way to the first that it can. */
function assemble(geneOf: (gene: Gene) => unknown): Genes {
  const genes = Object.fromEntries(GENES.map((gene) => [gene, geneOf(gene)])) as unknown as Genes;
  if (!MINDS[genes.mind].entries.includes(genes.entry)) genes.entry = "top";
  if (!MINDS[genes.mind].formations.includes(genes.formation)) genes.formation = "line";
  if (!GUNS[genes.gun].aims.includes(genes.aim)) genes.aim = "straight";
  return genes;
}

export const randomGenes = (rng: Rng): Genes =>
  assemble((gene) => {
    if (isChoice(gene)) return pick<string>(rng, CHOICES[gene]);
    const { least, most } = AMOUNTS[gene];
    return least + Math.floor(random(rng) * (most - least + 1));
  });

/** Takes each gene from one parent or the other, and mutates a few. */
export const offspring = (rng: Rng, parents: readonly Genes[]): Genes =>
  assemble((gene) => {
    const parent = pick(rng, parents);
    if (random(rng) >= MUTATION_RATE) return parent[gene];
    if (isChoice(gene)) return pick<string>(rng, CHOICES[gene]);
    const { least, most, step } = AMOUNTS[gene];
    return clamp(Math.round(parent[gene] + step * gaussian(rng)), least, most);
  });

export const ID = wholeFrom(0, 1e6);

/** A part that has since been taken out gives way to the first that is left, and a number to the nearest that is allowed. */
export const DesignSchema = v.pipe(
  v.object({
    ...Object.fromEntries(
      Object.entries(CHOICES).map(([gene, names]) => [
        gene,
        v.fallback(oneOf<string>(names), names[0] as string),
      ]),
    ),
    ...Object.fromEntries(
      Object.entries(AMOUNTS).map(([gene, { least, most }]) => [
        gene,
        v.pipe(
          wholeFrom(0, 1000),
          v.transform((value) => clamp(value, least, most)),
        ),
      ]),
    ),
    id: ID,
    line: keyLike(/^[A-Z][a-z]{1,11}$/, "a name"),
    rank: ID,
    round: ID,
    parents: listUpTo(2, "ids", ID),
  }),
  v.transform((design): Design => ({ ...design, ...assemble((gene) => (design as Design)[gene]) })),
);
