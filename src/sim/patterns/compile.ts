/** Flattens a pattern into a list of instructions, so that a running script's place in it is one number. */
import { BUILT_IN_VARIABLES, type Formula, namesIn, parseFormula } from "./formula.ts";
import { LIMITS } from "./limits.ts";
import {
  type Amount,
  type BulletDefinition,
  type Direction,
  type Figure,
  type Fire,
  lookUp,
  type Pattern,
  type Speed,
  type Step,
} from "./pattern.ts";
import { reachable, type ShapeRule, shapeRule } from "./shape.ts";

export interface Measure<Type> {
  type: Type;
  amount: Formula;
}

export interface Course {
  direction?: Measure<Direction["type"]>;
  speed?: Measure<Speed["type"]>;
}

/** Where a script begins in the list. */
export interface Routine {
  start: number;
}

export interface CompiledBullet extends Course, Routine {
  shape: ShapeRule;
}

export interface FireInstruction extends Course {
  op: "fire";
  bullet: CompiledBullet;
  /** Those of a reference. A bullet defined in place has the parameters of what fires it. */
  params?: Formula[];
  figure?: { type: Figure["type"]; count: Formula; spacing: Formula };
  offset?: { x: Formula; y: Formula };
}

export type Instruction =
  | FireInstruction
  | { op: "wait"; ticks: Formula }
  | { op: "repeat"; times: Formula; after: number }
  | { op: "again"; start: number }
  /** A `jump` is a call that need not come back, so an action that ends by calling itself can go on for ever. */
  | { op: "call" | "jump"; routine: Routine; params: Formula[] }
  | { op: "set"; name: string; amount: Formula }
  | ({ op: "turn"; term: Formula } & Measure<Direction["type"]>)
  | ({ op: "speed" | "driftX" | "driftY"; term: Formula } & Measure<Speed["type"]>)
  | { op: "return" | "pause" | "vanish" };

export interface Program {
  /** A hash of the pattern. A world names programs by it, and never holds them. */
  id: number;
  code: Instruction[];
  top: Routine[];
  /** The names that it reads but never sets, which its gun must supply. */
  inputs: string[];
}

/** The place of a script that has ended, and the start of one that has no steps. */
export const ENDED = -1;

function hash(text: string): number {
  let bits = 0;
  for (let index = 0; index < text.length; index++)
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x1000193);
  return bits >>> 2;
}

/** How many more steps may be compiled. The patterns of a pack share one. */
export interface Room {
  steps: number;
}

const PRECOMPILED = new WeakMap<Pattern, Program>();

/** Compiles a pattern that will not change, once for all the guns that fire it. */
export function precompile(pattern: Pattern, room: Room): void {
  PRECOMPILED.set(pattern, compile(pattern, room));
}

export const programOf = (pattern: Pattern): Program => PRECOMPILED.get(pattern) ?? compile(pattern);

export function compile(pattern: Pattern, room: Room = { steps: LIMITS.size }): Program {
  if (!Array.isArray(pattern?.top) || !pattern.top.every(Array.isArray))
    throw new TypeError(
      "Expected a pattern: a list of steps given to pattern(), or what readBulletML() returns",
    );
  const code: Instruction[] = [];
  const [read, set] = [new Set<string>(), new Set<string>()];
  const formulas = new Map<Amount, Formula>();
  const routines = new Map<Step[], Routine>();
  const bullets = new Map<BulletDefinition, CompiledBullet>();
  /** Scripts that something refers to, to be written out after the one in hand. */
  const pending: [Routine, Step[][]][] = [];

  function take(steps: number): void {
    room.steps -= steps;
    if (room.steps >= 0) return;
    throw new RangeError(
      `Patterns may have ${LIMITS.size} steps in all, counting an action again for each bullet that reaches it`,
    );
  }

  function formula(amount: Amount): Formula {
    const known = formulas.get(amount);
    if (known) return known;
    for (const name of namesIn(amount)) read.add(name);
    const parsed = parseFormula(amount);
    formulas.set(amount, parsed);
    return parsed;
  }

  const measure = <Type>({ type, amount }: { type: Type; amount: Amount }): Measure<Type> => ({
    type,
    amount: formula(amount),
  });

  const course = ({ direction, speed }: Fire | BulletDefinition): Course => ({
    direction: direction && measure(direction),
    speed: speed && measure(speed),
  });

  function routineFor(steps: Step[]): Routine {
    const routine = routines.get(steps) ?? { start: ENDED };
    if (!routines.has(steps)) pending.push([routine, [steps]]);
    routines.set(steps, routine);
    return routine;
  }

  function bulletFor(definition: BulletDefinition): CompiledBullet {
    const known = bullets.get(definition);
    if (known) return known;
    const script = reachable(pattern, definition.actions.flat());
    take(script.length);
    const bullet = {
      ...course(definition),
      shape: shapeRule(script, definition.look, formula),
      start: ENDED,
    };
    bullets.set(definition, bullet);
    if (definition.actions.length > 0) pending.push([bullet, definition.actions]);
    return bullet;
  }

  function fire(step: Fire): FireInstruction {
    const { bullet, figure, offset } = step;
    const named = "label" in bullet;
    return {
      op: "fire",
      ...course(step),
      bullet: bulletFor(named ? lookUp(pattern.bullets, bullet.label) : bullet),
      params: named ? bullet.params.map(formula) : undefined,
      figure: figure && { type: figure.type, count: formula(figure.count), spacing: formula(figure.spacing) },
      offset: offset && { x: formula(offset.x), y: formula(offset.y) },
    };
  }

  function write(step: Step, depth: number): unknown {
    if (depth > LIMITS.nesting) throw new RangeError(`Repeats may be nested ${LIMITS.nesting} deep`);
    take(1);
    switch (step.do) {
      case "fire":
        return code.push(fire(step));
      case "wait":
        return code.push({ op: "wait", ticks: formula(step.ticks) });
      case "repeat": {
        const head = { op: "repeat" as const, times: formula(step.times), after: ENDED };
        const start = code.push(head);
        for (const inner of step.steps) write(inner, depth + 1);
        head.after = code.push({ op: "again", start });
        return;
      }
      case "action": {
        const routine = routineFor(lookUp(pattern.actions, step.label));
        return code.push({ op: "call", routine, params: step.params.map(formula) });
      }
      case "set":
        if (BUILT_IN_VARIABLES.has(step.name))
          throw new RangeError(`$${step.name} is built in, and cannot be set`);
        set.add(step.name);
        return code.push({ op: "set", name: step.name, amount: formula(step.amount) });
      case "changeDirection":
        return code.push({ op: "turn", term: formula(step.term), ...measure(step.direction) });
      case "changeSpeed":
        return code.push({ op: "speed", term: formula(step.term), ...measure(step.speed) });
      case "accel":
        if (step.horizontal)
          code.push({ op: "driftX", term: formula(step.term), ...measure(step.horizontal) });
        if (step.vertical) code.push({ op: "driftY", term: formula(step.term), ...measure(step.vertical) });
        return;
      case "vanish":
        return code.push({ op: "vanish" });
      default:
        throw new TypeError(`Expected a step of a pattern, but got ${JSON.stringify(step)}`);
    }
  }

  const top = pattern.top.map(routineFor);
  for (const [routine, actions] of pending) {
    routine.start = code.length;
    actions.forEach((steps, index) => {
      if (index > 0) code.push({ op: "pause" });
      for (const step of steps) write(step, 0);
    });
    const last = code.at(-1);
    if (last?.op === "call") last.op = "jump";
    code.push({ op: "return" });
  }
  return { id: hash(JSON.stringify(pattern)), code, top, inputs: [...read].filter((name) => !set.has(name)) };
}
