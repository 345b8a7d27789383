/** Imports and exports waves as files and links, in the same format. The readers reject with a message for the player. */
import { decode, encode } from "../../platform/codes.ts";
import type { Wave } from "../../sim/internal.ts";
import { MAX_FILE_BYTES, readWave } from "../../sim/tooling.ts";

/** A name that is safe for a file on any system. */
export const fileStemOf = ({ name }: Wave): string =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "wave";

/** JSON with one formation per line. */
export const waveText = ({ name, squadrons }: Wave): string =>
  `{\n  "name": ${JSON.stringify(name)},\n  "squadrons": [${squadrons.map((each) => `\n    ${JSON.stringify(each)}`)}\n  ]\n}`;

export const waveFile = (wave: Wave): File =>
  new File([waveText(wave), "\n"], `${fileStemOf(wave)}.json`, { type: "application/json" });

/** The wave goes in the URL fragment, which servers neither see nor limit. */
export const waveLink = async (wave: Wave, href: string): Promise<string> =>
  `${href.replace(/[?#].*/, "")}#wave=${await encode(JSON.stringify(wave))}`;

export const readWaveCode = async (code: string): Promise<Wave> =>
  readWave(await decode(code, MAX_FILE_BYTES));
