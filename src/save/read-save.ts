import * as v from "valibot";
import { FILE_FIELDS, type Message, msg, RivalFileSchema } from "../sim/internal.ts";
import { migrate, type RawSave } from "./migrations.ts";
import { type Career, type Counts, EMPTY_SAVE, SAVE_FORMAT, SAVE_VERSION, type Save } from "./save.ts";
import { ITEMS, type List, PARTS, SETTINGS } from "./save-schema.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

const Header = v.looseObject({ format: v.literal(SAVE_FORMAT) });
const Version = v.pipe(v.number(), v.integer(), v.minValue(1));

export const NEWER = msg("The save is from a newer version of the game.");

export const damageAt = (field: string): Message =>
  // Translators: {field} is a path in the file, such as "settings.music".
  msg("The save is damaged: {field} is missing or wrong.", { field: field.slice(0, 60) });

export interface Reading {
  /** All of the save or, if there is a problem, what is sound in it. */
  save: Save;
  problem?: Message;
}

/** `unpackRun` makes a suspended run whole before it is checked. */
export function readSave(text: string, unpackRun = (run: unknown): unknown => run): Reading {
  const unusable = (problem: Message): Reading => ({ save: EMPTY_SAVE, problem });
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) return unusable(msg("The save is damaged or cut short: it is not valid JSON."));
  if (!v.is(Header, json.output)) return unusable(msg("The save is not one of Softkey Squadron's."));
  const { version } = json.output;
  if (!v.is(Version, version)) return unusable(damageAt("version"));
  if (version > SAVE_VERSION) return unusable(NEWER);
  const raw = migrate(json.output, version);
  return salvage(Array.isArray(raw.runs) ? { ...raw, runs: raw.runs.map(unpackRun) } : raw);
}

/** Checks each setting, each item of a list and each figure alone, so that damage costs only what it touches. */
function salvage(raw: RawSave): Reading {
  let problem: Message | undefined;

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

  const fieldsOf = (field: string, value: unknown): RawSave => check(field, v.looseObject({}), value) ?? {};

  const itemsOf = <Item>(field: string, schema: v.GenericSchema<unknown, Item>, value: unknown): Item[] =>
    (check(field, v.array(v.unknown()), value) ?? []).flatMap(
      (item, index) => check(`${field}.${index}`, schema, item) ?? [],
    );

  const list = <Name extends List>(name: Name): Save[Name][number][] => itemsOf(name, ITEMS[name], raw[name]);

  function figures(
    field: string,
    names: v.GenericSchema<string>,
    figure: v.GenericSchema<number>,
    value: unknown,
  ): Counts {
    const entries = Object.entries(fieldsOf(field, value));
    return Object.fromEntries(
      entries.flatMap((entry) => {
        const [name, amount] = [
          check(field, names, entry[0]),
          check(`${field}.${entry[0]}`, figure, entry[1]),
        ];
        return name === undefined || amount === undefined ? [] : [[name, amount]];
      }),
    );
  }

  /** A setting that a save lacks takes its default, so a new setting needs no new version. */
  function settings(): Settings {
    const stored = { ...DEFAULT_SETTINGS, ...fieldsOf("settings", raw.settings) };
    const names = Object.keys(SETTINGS) as (keyof Settings)[];
    return Object.fromEntries(
      names.map((name) => [
        name,
        check<unknown>(`settings.${name}`, SETTINGS[name], stored[name]) ?? DEFAULT_SETTINGS[name],
      ]),
    ) as unknown as Settings;
  }

  function reached(): Save["reached"] {
    const { stage, boss } = fieldsOf("reached", raw.reached);
    return {
      stage: check("reached.stage", PARTS.stage, stage) ?? 1,
      boss: check("reached.boss", PARTS.count, boss) ?? 0,
    };
  }

  function career(): Career {
    const { rank, honours, bests, logs } = fieldsOf("career", raw.career);
    return {
      rank: check("career.rank", PARTS.count, rank) ?? 0,
      honours: itemsOf("career.honours", PARTS.name, honours),
      bests: figures("career.bests", PARTS.name, PARTS.total, bests),
      logs: itemsOf("career.logs", v.looseObject({}), logs).map(({ device, totals }, index) => ({
        device: check(`career.logs.${index}.device`, PARTS.name, device) ?? `unnamed ${index}`,
        totals: figures(`career.logs.${index}.totals`, PARTS.name, PARTS.total, totals),
      })),
    };
  }

  function rival(): Save["rival"] {
    const stored = fieldsOf("rival", raw.rival);
    const sound = Object.entries(FILE_FIELDS).map(([name, schema]) => [
      name,
      check(`rival.${name}`, schema, stored[name]),
    ]);
    return v.parse(RivalFileSchema, Object.fromEntries(sound));
  }

  const save: Save = {
    ...EMPTY_SAVE,
    settings: settings(),
    scores: list("scores"),
    medals: list("medals"),
    reached: reached(),
    met: list("met"),
    studied: list("studied"),
    lessons: list("lessons"),
    heard: raw.heard === undefined ? [] : list("heard"),
    coached: check("coached", PARTS.flag, raw.coached) ?? false,
    career: career(),
    device: check("device", v.optional(PARTS.name), raw.device),
    rival: rival(),
    lasting: check("lasting", PARTS.lasting, raw.lasting) ?? {},
    settled: figures("settled", PARTS.level, PARTS.threat, raw.settled ?? {}),
    waves: list("waves"),
    replays: list("replays"),
    calendar: figures("calendar", PARTS.date, PARTS.zone, raw.calendar),
    runs: list("runs"),
    ended: list("ended"),
  };
  return { save, problem };
}
