/** What `sim` and `audit` can fly, and in what conditions. */
import { basename } from "node:path";
import { PILOTS } from "../pilots/index.ts";
import type { OwnModule } from "../pilots/module.ts";
import type { Pattern } from "../sim/ai/index.ts";
import {
  BUILT_IN,
  type Content,
  contentKind,
  isBoss,
  LEVELS,
  MODULE_SLOTS,
  MODULES,
  PLANES,
  showcase,
  TWISTS,
  type Wave,
} from "../sim/internal.ts";
import {
  type Bundle,
  extendContent,
  isPack,
  openPack,
  openWave,
  patternKind,
  WAVES,
} from "../sim/tooling.ts";
import type { FlyOptions } from "../testing/options.ts";
import { place, type Subject } from "../testing/subject.ts";
import { isPatternFile, readDataFile, readPatternFile } from "./files.ts";
import {
  blaming,
  choice,
  choices,
  decimal,
  type Flag,
  path,
  toggle,
  UsageError,
  type Values,
  whole,
} from "./flags.ts";
import { printable } from "./text.ts";

/** The game, with whatever `--with` has added. */
export interface Catalogue {
  own: OwnModule;
  content: Content;
  waves: Map<string, Wave>;
}

export const catalogueOf = (
  own: OwnModule = { kinds: [], waves: [], stages: [], pilots: [] },
): Catalogue => ({
  own,
  content: extendContent(BUILT_IN, own.kinds, own.stages),
  waves: new Map([...WAVES, ...own.waves.map((wave) => [wave.name, wave] as const)]),
});

export const pilotNamesIn = ({ own }: Catalogue): string[] => [
  ...PILOTS,
  ...own.pilots.map(({ name }) => name),
];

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

export const CONDITION_FLAGS = {
  level: choice(`${LEVELS.join(", ")}; normal if not given`, LEVELS),
  plane: choice(`${PLANES.join(", ")}; kestrel if not given`, PLANES),
  modules: choices(`Up to ${MODULE_SLOTS} of the Hangar's modules, with a comma`, MODULES),
  twist: choice("One of the Daily's twists", TWISTS),
  threat: decimal("Hold the threat at this value, 0 to 1", 0, 1),
};

export function conditionsOf(choice: Choice, values: Values<typeof CONDITION_FLAGS>): FlyOptions {
  const { level, plane, modules, twist, threat = choice.threat } = values;
  if (modules && modules.length > MODULE_SLOTS)
    throw new UsageError(`--modules: expected at most ${MODULE_SLOTS}`);
  return { level, plane, modules, twist, threat, adaptive: threat === undefined ? undefined : false };
}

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

export const listingOf = (catalogue: Catalogue): Listing => ({
  stages: catalogue.content.stages.map(({ title, waves }, index) => ({
    stage: index + 1,
    title,
    waves: waves.map(({ name }) => name),
  })),
  waves: catalogue.own.waves.map(({ name }) => name),
  enemies: [...catalogue.content.kinds.keys()],
  pilots: pilotNamesIn(catalogue),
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

export function printWarnings({ own }: Catalogue, { warnings = [] }: Choice): void {
  for (const warning of [...(own.warnings ?? []), ...warnings])
    console.error(`Warning: ${printable(warning)}`);
}
