import * as v from "valibot";
import { hostFor } from "../../bullets/scripted.ts";
import { stepsNow, tempoOf } from "../../director/mercy.ts";
import { perTick } from "../../field.ts";
import { type Program, programOf } from "../../patterns/compile.ts";
import type { Params } from "../../patterns/formula.ts";
import type { Pattern } from "../../patterns/pattern.ts";
import { runEmitter, startEmitter } from "../../patterns/run.ts";
import type { Emitter } from "../../patterns/script.ts";
import { BOOLEAN, check, oneOf } from "../../validation.ts";
import type { Enemy, World } from "../../world.ts";
import { type Behaviour, behaviour, madeBy, type Values } from "../behaviour.ts";
import type { Parameter } from "../parameter.ts";
import { sideOfEnemy } from "../steering.ts";
import { mayFire, mayKeepFiring } from "./ceasefire.ts";
import {
  countDown,
  DELAY,
  type Delay,
  drawDelay,
  reportBeat,
  resumeCountdown,
  startCountdown,
} from "./trigger.ts";

export type PatternOptions<Name extends string> = Values<NoInfer<Name> | keyof Delay> & {
  /** What its volleys and parameters go by, if not `pattern`. */
  name?: string;
  /** Fires once, as its state begins, and not on a delay. */
  once?: boolean;
  /** Tunable like any others. The pattern reads each as `$name`. */
  parameters?: Record<Name, Parameter>;
};

/** One tick of a pattern. Between ticks the emitter's place is kept relative to its enemy, which carries it. */
function runOn(self: Enemy, world: World, program: Program, emitter: Emitter): boolean {
  emitter.x += self.x;
  emitter.y += self.y;
  const goesOn = runEmitter(emitter, program, hostFor(world, self));
  emitter.x -= self.x;
  emitter.y -= self.y;
  return goesOn;
}

const IDLE = { emitter: null as Emitter | null, beat: 0 };

/** A gun that fires a pattern. The next delay starts when the pattern's own scripts have ended. */
export function pattern<Name extends string = never>(
  written: Pattern,
  options: PatternOptions<Name> = {},
): Behaviour {
  const { name = "pattern", once = false, parameters, ...values } = options;
  const program = programOf(written);
  check(`${name}.once`, BOOLEAN, once);
  check(
    `${name}: what the pattern reads but never sets`,
    v.array(oneOf(["side", ...Object.keys(parameters ?? {})])),
    program.inputs,
  );
  const gun = behaviour({
    name,
    about: "Fires a pattern, whose bullets can have scripts of their own.",
    parameters: { ...parameters, ...DELAY },
    enter: (_self, world, params) => Object.assign(startCountdown(world, params, once), IDLE),
    resume: (_self, world, params, memory) =>
      Object.assign(resumeCountdown(world, params, memory, once), IDLE),
    update(self, world, params, memory) {
      if (!memory.emitter) {
        if ((once && memory.fired) || !mayFire(self, world) || !countDown(self, world, params, memory))
          return;
        const known: Params = { ...params, side: sideOfEnemy(self, world) };
        const inputs = Object.fromEntries(Object.entries(known).filter(([key]) => !(key in DELAY)));
        // Skill passes 1 late in Endless, where a pair could give a wait of less than nothing.
        memory.emitter = startEmitter(program, { x: 0, y: 0 }, Math.min(1, self.skill), inputs);
        memory.fired = true;
      }
      if (!mayKeepFiring(self, world) || !stepsNow(world, tempoOf(self.mercy))) return;
      const before = world.bullets.length;
      const goesOn = runOn(self, world, program, memory.emitter);
      const bullets = world.bullets.length - before;
      if (bullets > 0) reportBeat(self, world, memory, { gun: name, beat: memory.beat++, bullets });
      if (!goesOn) Object.assign(memory, IDLE, { wait: once ? 0 : drawDelay(world, params) });
    },
    status: once
      ? (_self, _world, _params, { fired, emitter }) => (fired && !emitter ? "success" : "running")
      : undefined,
    inspect: (_self, _params, { wait }) => ({ nextVolley: perTick(Math.max(0, wait)) }),
  });
  return madeBy(pattern, { ...gun(values), program, choices: { pattern: written, once } });
}
