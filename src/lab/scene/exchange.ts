/** Waves in and out, as files and links. Both hold the one wave format. Readers reject with a message to show. */
import { decode, encode } from "../../platform/codes.ts";
import { MAX_WAVE_BYTES, readWave } from "../../sim/waves/read.ts";
import type { Wave } from "../../sim/waves/wave.ts";

/** A name that is safe for a file on any system. */
export const stemOf = ({ name }: Wave): string =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "wave";

/** A formation to a line. */
export const waveText = ({ name, squadrons }: Wave): string =>
  `{\n  "name": ${JSON.stringify(name)},\n  "squadrons": [${squadrons.map((each) => `\n    ${JSON.stringify(each)}`)}\n  ]\n}`;

export const waveFile = (wave: Wave): File =>
  new File([waveText(wave), "\n"], `${stemOf(wave)}.json`, { type: "application/json" });

/** One byte past the limit is enough to refuse a file of any size. */
export const readWaveFile = async (file: Blob): Promise<Wave> =>
  readWave(await file.slice(0, MAX_WAVE_BYTES + 1).text());

/** The wave goes after the #, which no server sees or limits. */
export const waveLink = async (wave: Wave, href: string): Promise<string> =>
  `${href.replace(/[?#].*/, "")}#wave=${await encode(JSON.stringify(wave))}`;

export const readWaveCode = async (code: string): Promise<Wave> =>
  readWave(await decode(code, MAX_WAVE_BYTES));
