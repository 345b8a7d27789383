/** A blackboard is memory that behaviours share. Its definition holds nothing: what is written lives in the world. */
import { check, fields, isObject, mismatch, oneOf, rule } from "../validation.ts";
import type { Enemy, World } from "../world.ts";
import {
  BOARD_LIMITS,
  type Boards,
  checkedEntries,
  type Entries,
  isBoardName,
  isPlainObject,
  SCOPES,
  type Scope,
} from "./data.ts";
import { openSquadBoards, squadBoardsOf } from "./owners.ts";

/** What it takes to say whose board is meant. */
interface Owners {
  enemy: [self: Enemy];
  squad: [self: Enemy, world: World];
  run: [world: World];
  lasting: [world: World];
}

type Frozen<T> = { readonly [Key in keyof T]: Frozen<T[Key]> };

export interface Blackboard<In extends Scope, Data> {
  name: string;
  scope: In;
  initial: Frozen<Data>;
  /** What it holds now. This cannot be changed but by `set`. */
  get(...owner: Owners[In]): Frozen<Data>;
  /** Changes the fields that are given, and leaves the rest. */
  set(...ownerAndChanges: [...Owners[In], changes: Partial<Frozen<Data>>]): void;
}

interface BlackboardDefinition<In extends Scope, Data> {
  /** Worlds and saves keep it by this name. */
  name: string;
  scope: In;
  /** Its fields, as they are until they are set. Each keeps the type that it has here, unless that is null. */
  initial: Data;
}

const DefinitionSchema = fields({
  name: rule<string>(
    "up to 40 letters, digits and hyphens, and no name that JavaScript reserves",
    isBoardName,
  ),
  scope: oneOf(SCOPES),
  initial: rule<object>("an object with a value for each field", isPlainObject),
});

const TYPE_NAMES: Record<string, string> = {
  number: "a number",
  string: "text",
  boolean: "true or false",
  object: "an object",
};

const typeNameOf = (value: unknown): string =>
  Array.isArray(value) ? "a list" : (TYPE_NAMES[typeof value] as string);

function fits(value: unknown, initial: unknown): boolean {
  if (initial === null) return value !== undefined;
  if (typeof initial !== "object") return typeof value === typeof initial;
  return isObject(value) && Array.isArray(value) === Array.isArray(initial);
}

const OWNER_NAMES: Record<Scope, string> = {
  enemy: "self",
  squad: "self, world",
  run: "world",
  lasting: "world",
};

/** Undefined if these are not the scope's owners. */
function boardsFor(scope: Scope, first: Enemy & World, second?: World): Boards | undefined {
  if (scope === "enemy") return first?.boards;
  if (scope === "squad") return first?.boards && second?.squadBoards && squadBoardsOf(first, second);
  return scope === "run" ? first?.runBoards : first?.lasting;
}

export function blackboard<In extends Scope, Data extends object>(
  definition: BlackboardDefinition<In, Data>,
): Blackboard<In, Data> {
  const { name, scope, initial: given } = check("blackboard", DefinitionSchema, definition);
  const label = `blackboard ${name}`;
  const initial = checkedEntries(label, scope, given);
  const keys = Object.keys(initial);

  function get(first: Enemy & World, second?: World): Entries {
    const boards = boardsFor(scope, first, second);
    if (!boards) throw new TypeError(`${label}: its scope is "${scope}", so use ${usageOf(scope)}`);
    const held = boards[name];
    if (!held) return initial;
    for (const key of keys) if (!fits(held[key], initial[key])) return mended(held);
    return held;
  }

  /** An earlier version of the definition may have written it. A field that is new, or of a new type, starts afresh. */
  const mended = (held: Entries): Entries =>
    Object.freeze(
      Object.fromEntries(keys.map((key) => [key, fits(held[key], initial[key]) ? held[key] : initial[key]])),
    );

  function checkFields(changes: Entries): void {
    for (const [key, value] of Object.entries(changes)) {
      if (!keys.includes(key))
        throw new RangeError(`${label}.${key}: unknown field; expected one of ${keys.join(", ")}`);
      if (initial[key] !== null && !fits(value, initial[key])) {
        throw new RangeError(`${label}.${key}: ${mismatch(typeNameOf(initial[key]), value)}`);
      }
    }
  }

  function set(first: Enemy & World, second: World & Entries, third?: Entries): void {
    const held = get(first, second);
    const changes = scope === "squad" ? third : second;
    if (!isObject(changes) || (third && scope !== "squad"))
      throw new TypeError(`${label}: its scope is "${scope}", so use ${usageOf(scope)}`);
    if (isUnchanged(held, changes)) return;
    checkFields(changes);
    const entries = checkedEntries(label, scope, { ...changes }, held);
    const boards = scope === "squad" ? openSquadBoards(first, second) : (boardsFor(scope, first) as Boards);
    if (!(name in boards) && Object.keys(boards).length >= BOARD_LIMITS.boards) {
      throw new RangeError(`${label}: there are already ${BOARD_LIMITS.boards} boards of scope "${scope}"`);
    }
    boards[name] = entries;
  }

  return { name, scope, initial, get, set } as unknown as Blackboard<In, Data>;
}

const usageOf = (scope: Scope): string =>
  `get(${OWNER_NAMES[scope]}) and set(${OWNER_NAMES[scope]}, changes)`;

/** Many behaviours write the same on every tick, which then costs next to nothing. */
function isUnchanged(held: Entries, changes: Entries): boolean {
  for (const key in changes) if (changes[key] !== held[key] || held[key] === undefined) return false;
  return true;
}
