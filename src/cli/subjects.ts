/** What `sim` can fly. */
import { basename } from "node:path";
import { PILOTS } from "../pilots/index.ts";
import type { Pattern } from "../sim/ai/index.ts";
import { BUILT_IN, type Content, LEVELS, PLANES, showcase, type Wave } from "../sim/internal.ts";
import {
  type Bundle,
  extendContent,
  isPack,
  openPack,
  openWave,
  patternKind,
  WAVES,
} from "../sim/tooling.ts";
import { place, type Subject } from "../testing/subject.ts";
import { isPatternFile, readDataFile, readPatternFile } from "./files.ts";
import { blaming, choice, type Flag, path, toggle, UsageError, type Values, whole } from "./flags.ts";

/** The game, with whatever `--with` has added. */
export interface Catalogue {
  own: Bundle;
  content: Content;
  waves: Map<string, Wave>;
}

export const catalogueOf = (own: Bundle = { kinds: [], waves: [], stages: [] }): Catalogue => ({
  own,
  content: extendContent(BUILT_IN, own.kinds, own.stages),
  waves: new Map([...WAVES, ...own.waves.map((wave) => [wave.name, wave] as const)]),
});

type SubjectFlags = {
  wave: Flag<string>;
  file: Flag<string>;
  enemy: Flag<string>;
  stage: Flag<number>;
  campaign: Flag<true>;
};

export const subjectFlags = ({ content: { kinds, stages }, waves }: Catalogue): SubjectFlags => ({
  wave: choice("One of the game's waves", [...waves.keys()]),
  file: path("A wave file, a pack, or a BulletML pattern (.xml)"),
  enemy: choice("One kind of enemy or boss, in a scene that shows how it thinks", [...kinds.keys()]),
  stage: whole(`A whole stage, 1 to ${stages.length}`, 1, stages.length),
  campaign: toggle("All the stages; this is flown if nothing else is named"),
});

/** What `--list` shows. */
export interface Listing {
  stages: { stage: number; title: string; waves: string[] }[];
  /** The waves of `--with`. */
  waves: string[];
  enemies: string[];
  pilots: readonly string[];
  levels: readonly string[];
  planes: readonly string[];
}

export const listingOf = ({ own, content }: Catalogue): Listing => ({
  stages: content.stages.map(({ title, waves }, index) => ({
    stage: index + 1,
    title,
    waves: waves.map(({ name }) => name),
  })),
  waves: own.waves.map(({ name }) => name),
  enemies: [...content.kinds.keys()],
  pilots: PILOTS,
  levels: LEVELS,
  planes: PLANES,
});

export interface Choice {
  name: string;
  subject: Subject;
  /** The kinds that a pack file has added to the catalogue's. */
  kinds?: Bundle["kinds"];
  /** The threat that a pack is meant for. */
  threat?: number;
  pattern?: Pattern;
  /** What its file held that has no place any more. */
  warnings?: string[];
}

const waveChoice = (wave: Wave): Choice => ({ name: wave.name, subject: wave });

/** The largest thing in it: a stage, or else a wave, or else an enemy. */
function firstOf({ kinds, waves: [wave], stages: [stage] }: Bundle): Choice | undefined {
  if (stage) return { name: stage.title, subject: stage };
  const kind = kinds.find(({ role }) => role !== "part");
  const scene = wave ?? (kind && showcase(kind.name));
  return scene && waveChoice(scene);
}

async function chooseFile(file: string, content: Content): Promise<Choice> {
  if (isPatternFile(file)) {
    const pattern = await readPatternFile(file);
    return { name: basename(file), subject: place(patternKind(pattern), { y: 0 }), pattern };
  }
  const data = await readDataFile("--file", file);
  if (!isPack(data)) {
    const { wave, warnings } = blaming(file, () => openWave(data, content));
    return { ...waveChoice(wave), warnings };
  }
  const bundle = blaming(file, () => openPack(data, content));
  const first = firstOf(bundle);
  if (!first) throw new UsageError(`${file}: it has no stage, wave or enemy to fly`);
  return { ...first, kinds: bundle.kinds, threat: bundle.pack.threat, warnings: bundle.warnings };
}

export async function chooseSubject(values: Values<SubjectFlags>, catalogue: Catalogue): Promise<Choice> {
  const choice = await subjectNamed(values, catalogue);
  return { ...choice, warnings: [...(catalogue.own.warnings ?? []), ...(choice.warnings ?? [])] };
}

async function subjectNamed(values: Values<SubjectFlags>, catalogue: Catalogue): Promise<Choice> {
  const given = Object.keys(subjectFlags(catalogue)).filter((name) => name in values);
  if (given.length > 1) throw new UsageError(`--${given.join(", --")}: expected only one of these`);
  const { wave, file, enemy, stage, campaign } = values;
  const { own, content, waves } = catalogue;
  if (stage) return { name: `stage ${stage}, ${content.stages[stage - 1]?.title}`, subject: { stage } };
  if (file) return chooseFile(file, content);
  if (wave) return waveChoice(waves.get(wave) as Wave);
  if (enemy) return waveChoice(showcase(enemy));
  return (!campaign && firstOf(own)) || { name: "campaign", subject: "campaign" };
}
