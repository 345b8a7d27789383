/** Moving a save between devices, as a file or a pasted code. */
import { decode, encode } from "./codes.ts";
import { readSave } from "./read-save.ts";
import { withRecords } from "./records.ts";
import type { Save, StoredWave } from "./save.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";
import { withoutWorld } from "./suspended.ts";

const MAX_IMPORT_BYTES = 1024 * 1024;

const CODE_START = "SQUADRON:";
const CODE_END = ":END";

/** Only a checkpoint travels: an exact world is large, and nothing from outside can vouch for one. */
const portable = (save: Save): Save => ({ ...save, run: withoutWorld(save.run) });

export const exportFile = (save: Save): File =>
  new File([JSON.stringify(portable(save))], "softkey-squadron-save.json", { type: "application/json" });

export const exportCode = async (save: Save): Promise<string> =>
  CODE_START + (await encode(JSON.stringify(portable(save)))) + CODE_END;

/** Either a file or pasted text may hold the JSON or the code. Rejects with a message for the player. */
export async function readExport(source: Blob | string): Promise<Save> {
  const pasted = typeof source === "string";
  if ((pasted ? source.length : source.size) > MAX_IMPORT_BYTES) {
    throw new Error("That is over 1 MB, which is too large to be a save.");
  }
  const { save, problem } = readSave(await jsonIn((pasted ? source : await source.text()).trim()));
  if (problem) throw new Error(`The save ${problem}.`);
  return portable(save);
}

async function jsonIn(text: string): Promise<string> {
  if (text.startsWith("{")) return text;
  if (text.includes("\0")) throw new Error("That is not UTF-8 text. Use the file as the game exported it.");
  // A chat or an e-mail adds line breaks, invisible marks and quoting signs, and words on either side.
  const code = new RegExp(`${CODE_START}([\\w-]*)`).exec(text.replace(/[\s\p{Cf}>]/gu, ""))?.[1];
  if (code === undefined) throw new Error(`That is not a save, nor a code that starts with ${CODE_START}`);
  return decode(code, MAX_IMPORT_BYTES);
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Loses nothing of `ours`: their run and their settings only fill what we have left empty or as it came. */
export function merge(ours: Save, theirs: Save): Save {
  const chosen = Object.entries(ours.settings).filter(
    ([name, value]) => !isSame(value, DEFAULT_SETTINGS[name as keyof Settings]),
  );
  return {
    ...withRecords(ours, theirs),
    settings: { ...theirs.settings, ...Object.fromEntries(chosen) },
    waves: mergeWaves(ours.waves, theirs.waves),
    run: ours.run ?? theirs.run,
  };
}

/** Leaves room for a number within the length of a wave's name. */
const STEM_LENGTH = 34;

/** A wave whose name is taken comes in as "name 2", unless it is here already under any name. */
function mergeWaves(ours: StoredWave[], theirs: StoredWave[]): StoredWave[] {
  const names = new Set(ours.map(({ name }) => name));
  const contents = new Set(ours.map(({ squadrons }) => JSON.stringify(squadrons)));
  let copy = 1;
  const added = theirs.flatMap(({ name: wanted, squadrons }) => {
    if (names.has(wanted) && contents.has(JSON.stringify(squadrons))) return [];
    let name = wanted;
    while (names.has(name)) name = `${wanted.slice(0, STEM_LENGTH)} ${++copy}`;
    names.add(name);
    return { name, squadrons };
  });
  return [...ours, ...added];
}
