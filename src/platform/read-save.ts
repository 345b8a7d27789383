import * as v from "valibot";
import { EMPTY_SAVE, SAVE_FORMAT, SAVE_VERSION, type Save } from "./save.ts";
import { SAVE_PARTS } from "./save-schema.ts";

type Data = Record<string, unknown>;

/** The step at index n turns a save of version n + 1 into one of the next version. */
const MIGRATIONS: ((save: Data) => Data)[] = [];

const Header = v.looseObject({ format: v.literal(SAVE_FORMAT) });
const Version = v.pipe(v.number(), v.integer(), v.minValue(1));

export const NEWER = "is from a newer version of the game";

const damageAt = (field: string): string => `is damaged: ${field.slice(0, 60)} is missing or wrong`;

export interface Reading {
  /** All of the save or, if there is a problem, the parts of it that are sound. */
  save: Save;
  /** What is wrong, as the end of a sentence that starts "The save". */
  problem?: string;
}

export function readSave(text: string): Reading {
  const unusable = (problem: string): Reading => ({ save: EMPTY_SAVE, problem });
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) return unusable("is damaged or cut short: it is not valid JSON");
  if (!v.is(Header, json.output)) return unusable("is not one of Softkey Squadron's");
  const { version } = json.output;
  if (!v.is(Version, version)) return unusable(damageAt("version"));
  if (version > SAVE_VERSION) return unusable(NEWER);
  return readParts(
    MIGRATIONS.slice(version - 1).reduce((save, migrate) => migrate(save), json.output as Data),
  );
}

function readParts(data: Data): Reading {
  const reading: Reading = { save: { ...EMPTY_SAVE } };
  for (const [part, schema] of Object.entries(SAVE_PARTS)) {
    const { output, issues } = v.safeParse(schema, data[part], { abortEarly: true });
    if (issues) {
      const field = [part, ...(issues[0].path ?? []).map(({ key }) => key)].join(".");
      reading.problem ??= damageAt(field);
    } else Object.assign(reading.save, { [part]: output });
  }
  return reading;
}
