/** What blackboards may hold: plain data, and not much, as it is copied with a world and kept in saves. */
import * as v from "valibot";
import { isObject, mismatch } from "../validation.ts";

export const SCOPES = ["enemy", "squad", "run", "lasting"] as const;
export type Scope = (typeof SCOPES)[number];

/** What one board holds. It is never changed, only replaced, so worlds, checkpoints and saves can share it. */
export type Entries = Readonly<Record<string, unknown>>;

/** The boards of one owner that have been written to, by name. */
export type Boards = Record<string, Entries>;

export const BOARD_LIMITS = {
  /** For each owner. */
  boards: 32,
  /** The length of one board as JSON. */
  characters: { enemy: 2000, squad: 2000, run: 32_000, lasting: 8000 },
  /** Lists and objects inside one another. */
  depth: 16,
} as const;

/** It becomes a key of plain objects, so it is none that every object has. */
export const isBoardName = (name: unknown): name is string =>
  typeof name === "string" && /^[\w-]{1,40}$/.test(name) && !(name in {});

const PLAIN = "plain data (finite numbers, text, true, false, null, lists and plain objects)";

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (!isObject(value)) return false;
  const prototype = Object.getPrototypeOf(value);
  // Object.prototype is told by having none of its own, as a test runner may have more than one of it.
  return !prototype || !Object.getPrototypeOf(prototype);
}

const refusal = (path: string, value: unknown): RangeError =>
  new RangeError(
    isObject(value)
      ? `${path}: expected ${PLAIN}, but got an instance of ${value.constructor?.name}`
      : `${path}: ${mismatch(PLAIN, value)}`,
  );

const sizeOf = (value: unknown): number => JSON.stringify(value).length;

/**
 * A frozen copy of a board's entries, over those that it `held`, which were checked as they were written.
 * Anything that JSON would lose or change is refused, under `name`.
 */
export function checkedEntries(name: string, scope: Scope, entries: object, held?: Entries): Entries {
  const most = BOARD_LIMITS.characters[scope];
  const tooLarge = (): RangeError =>
    new RangeError(`${name}: too large; the limit for scope "${scope}" is ${most} characters of JSON`);
  let values = 0;

  function copy(value: unknown, path: string, depth: number): unknown {
    // Each value takes a character at least, so a huge one is refused before it has all been read.
    if (++values > most) throw tooLarge();
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    // JSON has no -0.
    if (Number.isFinite(value)) return value || 0;
    if (!Array.isArray(value) && !isPlainObject(value)) throw refusal(path, value);
    if (depth > BOARD_LIMITS.depth) {
      throw new RangeError(`${name}: nested more than ${BOARD_LIMITS.depth} deep, or inside itself`);
    }
    return Object.freeze(
      Array.isArray(value)
        ? Array.from(value, (item, index) => copy(item, `${path}[${index}]`, depth + 1))
        : Object.fromEntries(
            Object.entries(value).map(([key, item]) => [key, copy(item, `${path}.${key}`, depth + 1)]),
          ),
    );
  }

  const checked = Object.freeze({ ...held, ...(copy(entries, name, 0) as Entries) });
  const mayHaveGrown = !held || Object.keys(entries).some((key) => sizeOf(checked[key]) > sizeOf(held[key]));
  if (mayHaveGrown && sizeOf(checked) > most) throw tooLarge();
  return checked;
}

function checkedBoards(scope: Scope, input: unknown): Boards {
  if (!isPlainObject(input) || Object.keys(input).length > BOARD_LIMITS.boards) {
    throw new RangeError(mismatch(`up to ${BOARD_LIMITS.boards} blackboards by name`, input));
  }
  return Object.fromEntries(
    Object.entries(input).map(([name, entries]) => {
      if (!isBoardName(name)) throw new RangeError(mismatch("a blackboard's name", name));
      if (!isPlainObject(entries)) throw new RangeError(`${name}: ${mismatch("an object", entries)}`);
      return [name, checkedEntries(name, scope, entries)];
    }),
  );
}

/** For boards that come from outside a world: an option, a checkpoint, a replay or a save. */
export const boardsSchema = (scope: Scope): v.GenericSchema<unknown, Boards> =>
  v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return checkedBoards(scope, dataset.value);
      } catch (error) {
        addIssue({ message: (error as Error).message });
        return NEVER;
      }
    }),
  );

export const LastingSchema = boardsSchema("lasting");
