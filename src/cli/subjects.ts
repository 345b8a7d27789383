/** What `sim` can fly. */
import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { PILOTS } from "../pilots/index.ts";
import type { Pattern } from "../sim/ai/index.ts";
import { KINDS, LEVELS, PLANES, STAGES, showcase, stageOf, type Wave } from "../sim/internal.ts";
import { LIMITS, MAX_FILE_BYTES, patternKind, readBulletML, readWave, WaveError } from "../sim/tooling.ts";

import { place, type Subject } from "../testing/subject.ts";
import { choice, fileError, path, toggle, UsageError, type Values, whole } from "./flags.ts";

const WAVES = new Map(STAGES.flatMap(({ waves }) => waves.map((wave) => [wave.name, wave])));

export const SUBJECT_FLAGS = {
  wave: choice("One of the game's waves", [...WAVES.keys()]),
  file: path("A wave file, or a BulletML pattern (.xml)"),
  enemy: choice("One kind of enemy or boss, in a scene that shows how it thinks", Object.keys(KINDS)),
  stage: whole(`A whole stage, 1 to ${STAGES.length}`, 1, STAGES.length),
  campaign: toggle("All the stages; this is flown if nothing else is named"),
};

export const CATALOGUE = {
  stages: STAGES.map(({ title, waves }, index) => ({
    stage: index + 1,
    title,
    waves: waves.map(({ name }) => name),
  })),
  enemies: Object.keys(KINDS),
  pilots: PILOTS,
  levels: LEVELS,
  planes: PLANES,
};

export async function chooseSubject(
  values: Values<typeof SUBJECT_FLAGS>,
): Promise<{ name: string; subject: Subject; pattern?: Pattern }> {
  const given = Object.keys(SUBJECT_FLAGS).filter((name) => name in values);
  if (given.length > 1) throw new UsageError(`--${given.join(", --")}: expected only one of these`);
  const { wave, file, enemy, stage } = values;
  if (stage) return { name: `stage ${stage}, ${stageOf(stage).title}`, subject: { stage } };
  if (file && isPatternFile(file)) {
    const pattern = await readPatternFile(file);
    return { name: basename(file), subject: place(patternKind(pattern), { y: 0 }), pattern };
  }
  const scene =
    (wave && WAVES.get(wave)) || (file && (await readWaveFile(file))) || (enemy && showcase(enemy));
  return scene ? { name: scene.name, subject: scene } : { name: "campaign", subject: "campaign" };
}

export const isPatternFile = (file: string): boolean => /\.xml$/i.test(file);

/** One byte past a limit is enough to refuse a file of any size. */
async function readPast(limit: number, file: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(file, { end: limit }));
  } catch (error) {
    throw fileError("--file", file, error);
  }
}

async function readWaveFile(file: string): Promise<Wave> {
  const bytes = await readPast(MAX_FILE_BYTES, file);
  try {
    return readWave(String(bytes));
  } catch (error) {
    throw error instanceof WaveError ? new UsageError(`${file}: ${error.message}`) : error;
  }
}

async function readPatternFile(file: string): Promise<Pattern> {
  // No character takes more than four bytes.
  const bytes = await readPast(4 * LIMITS.fileLength, file);
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  try {
    return readBulletML(new TextDecoder(encoding).decode(bytes));
  } catch (error) {
    throw new UsageError(`${file}: ${(error as Error).message}`);
  }
}
