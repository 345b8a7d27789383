/** What `sim` can fly. */
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { PILOTS } from "../pilots/index.ts";
import { KINDS, LEVELS, PLANES, STAGES, showcase, stageOf, type Wave } from "../sim/internal.ts";
import { MAX_WAVE_BYTES, readWave, WaveError } from "../sim/tooling.ts";
import type { Subject } from "../testing/fly.ts";
import { choice, fileError, path, toggle, UsageError, type Values, whole } from "./flags.ts";

const WAVES = new Map(STAGES.flatMap(({ waves }) => waves.map((wave) => [wave.name, wave])));

export const SUBJECT_FLAGS = {
  wave: choice("One of the game's waves", [...WAVES.keys()]),
  file: path("A wave file"),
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
): Promise<{ name: string; subject: Subject }> {
  const given = Object.keys(SUBJECT_FLAGS).filter((name) => name in values);
  if (given.length > 1) throw new UsageError(`--${given.join(", --")}: expected only one of these`);
  const { wave, file, enemy, stage } = values;
  if (stage) return { name: `stage ${stage}, ${stageOf(stage).title}`, subject: { stage } };
  const scene =
    (wave && WAVES.get(wave)) || (file && (await readWaveFile(file))) || (enemy && showcase(enemy));
  return scene ? { name: scene.name, subject: scene } : { name: "campaign", subject: "campaign" };
}

async function readWaveFile(file: string): Promise<Wave> {
  try {
    // One byte past the limit is enough to refuse a file of any size.
    return readWave(String(await buffer(createReadStream(file, { end: MAX_WAVE_BYTES }))));
  } catch (error) {
    throw error instanceof WaveError
      ? new UsageError(`${file}: ${error.message}`)
      : fileError("--file", file, error);
  }
}
