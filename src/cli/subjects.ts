/** What `sim` and `audit` are to fly, as their flags name it. */
import { basename } from "node:path";
import type { Pattern } from "../sim/ai/index.ts";
import { type Content, contentKind, isBoss, showcase, type Wave } from "../sim/internal.ts";
import { type Bundle, isPack, openPack, openWave, patternKind } from "../sim/tooling.ts";
import { place, type Subject } from "../testing/subject.ts";
import type { Catalogue } from "./catalogue.ts";
import { blaming, UsageError } from "./errors.ts";
import { isPatternFile, readDataFile, readPatternFile } from "./files.ts";
import { choice, type Flag, path, toggle, type Values, whole } from "./flags.ts";

export type SubjectFlags = {
  wave: Flag<string>;
  file: Flag<string>;
  enemy: Flag<string>;
  boss: Flag<string>;
  attack: Flag<number>;
  stage: Flag<number>;
  campaign: Flag<true>;
};

export const subjectFlags = ({ content: { kinds, stages }, waves }: Catalogue): SubjectFlags => ({
  wave: choice("One of the game's waves", [...waves.keys()]),
  file: path("A wave file, a pack, or a BulletML pattern (.xml)"),
  enemy: choice("One kind of enemy or boss, in a scene that shows how it thinks", [...kinds.keys()]),
  boss: choice(
    "The fight with one boss or mid-boss",
    [...kinds.values()].filter(isBoss).map(({ name }) => name),
  ),
  attack: whole("Only this one of the attacks of --boss, from 1", 1, 99),
  stage: whole(`A whole stage, 1 to ${stages.length}`, 1, stages.length),
  campaign: toggle("All the stages; this is flown if nothing else is named"),
});

export interface Choice {
  name: string;
  subject: Subject;
  /** The kinds that a pack file has added to the catalogue's. */
  kinds?: Bundle["kinds"];
  /** The threat that a pack is meant for. */
  threat?: number;
  pattern?: Pattern;
  isWave?: true;
  /** What its file held that has no place any more. */
  warnings?: string[];
}

const waveChoice = (wave: Wave): Choice => ({ name: wave.name, subject: wave, isWave: true });

/** The largest thing in it: a stage, or else a wave, or else an enemy. */
function firstOf({ kinds, waves: [wave], stages: [stage] }: Bundle): Choice | undefined {
  if (stage) return { name: stage.title, subject: stage };
  const kind = kinds.find(({ role }) => role !== "part");
  const scene = wave ?? (kind && showcase(kind.name));
  return scene && waveChoice(scene);
}

/** What `--file` held, as plain data. It is read only once, since it may be a pipe. */
export type SubjectFile = { file: string; pattern?: Pattern; data?: unknown };

export async function readSubjectFile({ file }: Values<SubjectFlags>): Promise<SubjectFile | undefined> {
  if (!file) return undefined;
  return isPatternFile(file)
    ? { file, pattern: await readPatternFile(file) }
    : { file, data: await readDataFile("--file", file) };
}

function chooseFile({ file, pattern, data }: SubjectFile, content: Content): Choice {
  if (pattern) return { name: basename(file), subject: place(patternKind(pattern), { y: 0 }), pattern };
  if (!isPack(data)) {
    const { wave, warnings } = blaming(file, () => openWave(data, content));
    return { ...waveChoice(wave), warnings };
  }
  const bundle = blaming(file, () => openPack(data, content));
  const first = firstOf(bundle);
  if (!first) throw new UsageError(`${file}: it has no stage, wave or enemy to fly`);
  return { ...first, kinds: bundle.kinds, threat: bundle.pack.threat, warnings: bundle.warnings };
}

function chooseBoss(boss: string, attack: number | undefined, content: Content): Choice {
  const { length } = contentKind(content, boss).attacks;
  if (attack && attack > length) throw new UsageError(`--attack: ${boss} has ${length}, but got ${attack}`);
  return { name: attack ? `${boss}, attack ${attack}` : boss, subject: { boss, attack } };
}

export function chooseSubject(
  values: Values<SubjectFlags>,
  catalogue: Catalogue,
  file?: SubjectFile,
): Choice {
  const given = Object.keys(subjectFlags(catalogue)).filter((name) => name in values && name !== "attack");
  if (given.length > 1) throw new UsageError(`--${given.join(", --")}: expected only one of these`);
  const { wave, enemy, boss, attack, stage, campaign } = values;
  if (attack && !boss) throw new UsageError("--attack: expected --boss as well");
  const { own, content, waves } = catalogue;
  if (stage) return { name: `stage ${stage}, ${content.stages[stage - 1]?.title}`, subject: { stage } };
  if (boss) return chooseBoss(boss, attack, content);
  if (file) return chooseFile(file, content);
  if (wave) return waveChoice(waves.get(wave) as Wave);
  if (enemy) return waveChoice(showcase(enemy));
  return (!campaign && firstOf(own)) || { name: "campaign", subject: "campaign" };
}

export const warningsOf = ({ own }: Catalogue, { warnings = [] }: Choice): string[] => [
  ...(own.warnings ?? []),
  ...warnings,
];
