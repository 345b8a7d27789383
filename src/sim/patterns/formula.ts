/** BulletML's arithmetic, parsed once into a function. Nothing is ever evaluated as code. */
import { clamp } from "../math/scalar.ts";
import { cos, radians, sin } from "../math/trig.ts";
import { isReserved } from "../validation.ts";
import type { Point } from "../world.ts";
import { LIMITS } from "./limits.ts";
import type { Amount } from "./pattern.ts";

/** `$1` and `$gap` are `params[1]` and `params.gap`. Never changed in place, so scripts can share one. */
export type Params = Readonly<Record<string, number>>;

/** All that a formula can read. */
export interface Scope {
  params: Params;
  rank: number;
  self: Point;
  player: Point;
  rand(): number;
  /** How many more steps its script may take in this tick. */
  steps: number;
}

export type Formula = (scope: Scope) => number;

export const BUILT_IN_VARIABLES = new Map<string, Formula>([
  ["rand", (scope) => scope.rand()],
  ["rank", ({ rank }) => rank],
  ["x", ({ self }) => self.x],
  ["y", ({ self }) => self.y],
  ["playerX", ({ player }) => player.x],
  ["playerY", ({ player }) => player.y],
]);

type Operator = (a: Formula, b: Formula) => Formula;

const SUMS = new Map<string, Operator>([
  ["+", (a, b) => (scope) => a(scope) + b(scope)],
  ["-", (a, b) => (scope) => a(scope) - b(scope)],
]);

const PRODUCTS = new Map<string, Operator>([
  ["*", (a, b) => (scope) => a(scope) * b(scope)],
  ["/", (a, b) => (scope) => a(scope) / b(scope)],
  ["%", (a, b) => (scope) => a(scope) % b(scope)],
]);

const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ["sin", (degrees) => sin(radians(degrees))],
  ["cos", (degrees) => cos(radians(degrees))],
  ["floor", (value) => Math.floor(value)],
  ["sqrt", (value) => Math.sqrt(Math.max(0, value))],
  ["min", (a, b) => Math.min(a, b)],
  ["max", (a, b) => Math.max(a, b)],
]);

const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|\$\w+|[a-z]+|\S/gi;

/** Dividing by zero gives 0, so that a world never holds a number that JSON cannot. */
const bounded = (value: number): number =>
  Number.isFinite(value) ? clamp(value, -LIMITS.amount, LIMITS.amount) : 0;

/** The names, other than `$1` and the built-in ones, that a formula reads. */
export const namesIn = (amount: Amount): string[] =>
  (String(amount).match(/\$[a-z_]\w*/gi) ?? [])
    .map((name) => name.slice(1))
    .filter((name) => !BUILT_IN_VARIABLES.has(name));

export function parseFormula(amount: Amount): Formula {
  const text = String(amount);
  if (text.length > LIMITS.formulaLength) {
    throw new RangeError(
      `a formula may have ${LIMITS.formulaLength} characters, but this has ${text.length}`,
    );
  }
  const tokens = text.match(TOKEN) ?? [];
  let next = 0;

  function fail(expected: string): never {
    const found = next < tokens.length ? `"${tokens[next]}"` : "nothing";
    throw new SyntaxError(`expected ${expected} in "${text.replace(/\s+/g, " ")}", but found ${found}`);
  }

  function skip(token: string): void {
    if (tokens[next] !== token) fail(`"${token}"`);
    next++;
  }

  function chain(operators: Map<string, Operator>, operand: () => Formula): Formula {
    let left = operand();
    for (;;) {
      const operator = operators.get(tokens[next] ?? "");
      if (!operator) return left;
      next++;
      left = operator(left, operand());
    }
  }

  const sum = (): Formula => chain(SUMS, () => chain(PRODUCTS, factor));

  function bracketed(count: number): Formula[] {
    const inside = Array.from({ length: count }, (_, index) => {
      skip(index === 0 ? "(" : ",");
      return sum();
    });
    skip(")");
    return inside;
  }

  function factor(): Formula {
    const token = tokens[next] ?? "";
    if (token === "(") return bracketed(1)[0] as Formula;
    const apply = FUNCTIONS.get(token);
    if (!apply && !/^(?:[+-]|\.?\d|\$\w)/.test(token)) fail("a number");
    next++;
    if (apply) {
      const inputs = bracketed(apply.length);
      return (scope) => apply(...inputs.map((input) => input(scope)));
    }
    if (token === "+") return factor();
    if (token === "-") {
      const operand = factor();
      return (scope) => -operand(scope);
    }
    const name = token.slice(1);
    if (token.startsWith("$") && isReserved(name))
      throw new SyntaxError(`JavaScript reserves the name "${name}"; choose another`);
    // A parameter that was not passed is 1, as in libbulletml.
    if (token.startsWith("$")) return BUILT_IN_VARIABLES.get(name) ?? (({ params }) => params[name] ?? 1);
    const value = Number(token);
    return () => value;
  }

  const formula = sum();
  if (next < tokens.length) fail("an operator");
  const cost = Math.floor(tokens.length / LIMITS.termsInStep);
  return (scope) => {
    scope.steps -= cost;
    return bounded(formula(scope));
  };
}
