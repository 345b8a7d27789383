import * as v from "valibot";
import { migrate, type RawSave } from "./migrations.ts";
import { EMPTY_SAVE, SAVE_FORMAT, SAVE_VERSION, type Save } from "./save.ts";
import { ITEMS, type List, PARTS, SETTINGS } from "./save-schema.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

const Header = v.looseObject({ format: v.literal(SAVE_FORMAT) });
const Version = v.pipe(v.number(), v.integer(), v.minValue(1));

export const NEWER = "is from a newer version of the game";

const damageAt = (field: string): string => `is damaged: ${field.slice(0, 60)} is missing or wrong`;

export interface Reading {
  /** All of the save or, if there is a problem, what is sound in it. */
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
  return salvage(migrate(json.output, version));
}

/** Checks each setting, each item of a list and each other part alone, so that damage costs only what it touches. */
function salvage(raw: RawSave): Reading {
  let problem: string | undefined;

  function check<Value>(
    field: string,
    schema: v.GenericSchema<unknown, Value>,
    value: unknown,
  ): Value | undefined {
    const result = v.safeParse(schema, value, { abortEarly: true });
    if (result.success) return result.output;
    problem ??= damageAt([field, ...(result.issues[0].path ?? []).map(({ key }) => key)].join("."));
    return undefined;
  }

  const list = <Name extends List>(name: Name): Save[Name][number][] =>
    (check(name, v.array(v.unknown()), raw[name]) ?? []).flatMap(
      (item, index) => check(`${name}.${index}`, ITEMS[name], item) ?? [],
    );

  /** A setting that a save lacks takes its default, so a new setting needs no new version. */
  function settings(): Settings {
    const stored = { ...DEFAULT_SETTINGS, ...check("settings", v.looseObject({}), raw.settings) };
    const names = Object.keys(SETTINGS) as (keyof Settings)[];
    return Object.fromEntries(
      names.map((name) => [
        name,
        check<unknown>(`settings.${name}`, SETTINGS[name], stored[name]) ?? DEFAULT_SETTINGS[name],
      ]),
    ) as unknown as Settings;
  }

  const save: Save = {
    ...EMPTY_SAVE,
    settings: settings(),
    scores: list("scores"),
    medals: list("medals"),
    reached: check("reached", PARTS.reached, raw.reached) ?? EMPTY_SAVE.reached,
    met: list("met"),
    studied: list("studied"),
    lessons: "lessons" in raw ? list("lessons") : [],
    coached: check("coached", PARTS.coached, raw.coached) ?? false,
    career: check("career", PARTS.career, raw.career) ?? EMPTY_SAVE.career,
    device: check("device", PARTS.device, raw.device),
    rival: check("rival", PARTS.rival, raw.rival) ?? EMPTY_SAVE.rival,
    waves: list("waves"),
    replays: list("replays"),
    calendar: check("calendar", PARTS.calendar, raw.calendar) ?? {},
    run: check("run", PARTS.run, raw.run) ?? null,
  };
  return { save, problem };
}
