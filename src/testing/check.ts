/** Tests are seldom type-checked, so the kit checks what it is given: a slip must not pass as a result. */

/** What a value should be, in words, and whether it is. */
export type Rule = readonly [expected: string, holds: (value: unknown) => boolean];

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export const numberFrom = (low: number, high: number): Rule => [
  `a number from ${low} to ${high}`,
  (value) => typeof value === "number" && value >= low && value <= high,
];

export const oneOf = (options: readonly unknown[]): Rule => [
  `one of ${options.join(", ")}`,
  (value) => options.includes(value),
];

export const listOf = (expected: string, holds: Rule[1]): Rule => [
  `a list of ${expected}`,
  (value) => Array.isArray(value) && value.every(holds),
];

export const pairOf = ([expected, holds]: Rule): Rule => [
  `a pair, each ${expected}`,
  (value) => Array.isArray(value) && value.length === 2 && value.every(holds),
];

/** One value, or the values at no threat and at full threat. */
export const scaled = (rule: Rule): Rule => [
  `${rule[0]}, or a pair of them`,
  (value) => rule[1](value) || pairOf(rule)[1](value),
];

export const BOOLEAN: Rule = ["true or false", (value) => typeof value === "boolean"];
export const TEXT: Rule = ["text", (value) => typeof value === "string"];
/** For a field that the simulation checks itself. */
export const ANYTHING: Rule = ["anything", () => true];

const LONGEST_QUOTE = 60;

function quote(value: unknown): string {
  const text = JSON.stringify(value, (_, each) => (typeof each === "function" ? "a function" : each));
  if (typeof value === "number" || text === undefined) return String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function check(field: string, value: unknown, [expected, holds]: Rule): void {
  if (!holds(value)) throw new RangeError(`${field}: expected ${expected}, but got ${quote(value)}`);
}

/** Every field must have a rule and keep it. One that is left out is not checked, unless it is `required`. */
export function checkFields(
  owner: string,
  fields: unknown,
  rules: Record<string, Rule>,
  required: string[] = [],
): void {
  const names = Object.keys(rules).join(", ") || "none";
  check(owner, fields, [`an object with the fields ${names}`, isObject]);
  const given = fields as Record<string, unknown>;
  for (const name of [...Object.keys(given), ...required]) {
    const rule = rules[name];
    if (!rule) throw new RangeError(`${owner}.${name}: unknown field; expected one of ${names}`);
    if (given[name] !== undefined || required.includes(name)) check(`${owner}.${name}`, given[name], rule);
  }
}
