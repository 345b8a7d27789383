import { type Blueprint, unitsOf } from "../sim/ai/mind.ts";
import { enemy as describe, type EnemyKind, LEAVE } from "../sim/enemies/kind.ts";
import { WIDTH } from "../sim/field.ts";
import { CARGOES } from "../sim/waves/wave.ts";
import {
  ANYTHING,
  BOOLEAN,
  check,
  checkFields,
  isObject,
  listOf,
  numberFrom,
  oneOf,
  pairOf,
  type Rule,
  scaled,
  TEXT,
} from "./check.ts";

type Entry = Parameters<typeof describe>[0];

export const HEALTH = numberFrom(1, 1e6);
/** An hour. Every enemy leaves in the end, so a flight with no time limit ends too. */
const LONGEST_STAY = 3600;

export const isKind = (value: unknown): value is EnemyKind => isObject(value) && "halfWidth" in value;
const isUnit = (value: unknown): boolean => isObject(value) && "update" in value;

const BEHAVIOURS = listOf("behaviours like moves.tracker()", isUnit);
const EXITS = listOf(
  'exits like on(when.after({ seconds: 2 }), "attack")',
  (exit) => isObject(exit) && isUnit(exit.when),
);

const STATES: Rule = [
  `at least one state, and none called "${LEAVE}", which every enemy has already`,
  (states) => isObject(states) && Object.keys(states).length > 0 && !(LEAVE in states),
];

const ENTRY: Record<keyof Entry, Rule> = {
  name: TEXT,
  hp: scaled(HEALTH),
  size: pairOf(numberFrom(1, WIDTH)),
  mind: ANYTHING,
  stay: numberFrom(0, LONGEST_STAY),
  layer: oneOf(["air", "land", "water"]),
  role: oneOf(["fodder", "regular", "obstacle", "part", "midboss", "boss"]),
  armoured: BOOLEAN,
  points: numberFrom(0, 1e6),
  cargo: oneOf(CARGOES),
  mounts: listOf("mounts like { kind, x, y }", isObject),
  title: TEXT,
  thinks: TEXT,
  beat: TEXT,
};

function checkBlueprint(owner: string, mind: Blueprint): void {
  checkFields(owner, mind, { states: STATES, habits: BEHAVIOURS }, ["states"]);
  for (const [name, state] of Object.entries(mind.states)) {
    checkFields(`${owner}.states.${name}`, state, { does: BEHAVIOURS, exits: EXITS, tell: TEXT });
  }
}

/** The rules would ignore a parameter that a behaviour does not have, and clamp one that is out of range. */
export function checkParameters({ name, mind }: EnemyKind): void {
  for (const { label, parameters, values } of unitsOf(mind)) {
    const rules = Object.entries(parameters).map(([key, { min, max }]) => [
      key,
      scaled(numberFrom(min, max)),
    ]);
    checkFields(`${name}.${label}`, values, Object.fromEntries(rules));
  }
}

/** Describes a kind of enemy of your own, exactly as the game's content does, and checks the description. */
export function enemy(entry: Entry): EnemyKind {
  check("enemy.name", entry?.name, TEXT);
  checkFields(entry.name, entry, ENTRY, ["hp", "size"]);
  checkBlueprint(`${entry.name}.mind`, entry.mind);
  const kind = describe(entry);
  checkParameters(kind);
  return kind;
}
