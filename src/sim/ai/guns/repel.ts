/** How a boss answers a plane that sits close: a warning, then a ring that is too dense to pass but does not go far. */

import { hostFor } from "../../bullets/scripted.ts";
import { perTick, ticks } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import { pattern, ring, vanish, wait } from "../../patterns/builders.ts";
import { compile } from "../../patterns/compile.ts";
import { runEmitter, startEmitter } from "../../patterns/run.ts";
import type { Enemy, World } from "../../world.ts";
import { type Behaviour, behaviour, madeBy, type Values } from "../behaviour.ts";
import { LEAVE } from "../mind.ts";
import { px, seconds } from "../parameter.ts";
import { showTell } from "../tell.ts";
import { isAbleToFire, temper } from "./ceasefire.ts";
import { reportBeat } from "./trigger.ts";

/** In px a second. */
const SPEED = 240;
/** How far past `closeRange` the bullets go, and then how much further a plane must be to be clear of them, in px. */
const OVERSHOOT = 8;
const CLEARANCE = 8;
/** The bullets are this far apart at `closeRange`, in px. A plane needs 14 to pass between two. */
const GAP = 11;
/** Flying past is not sitting close. */
const PATIENCE = ticks(0.25);
const REST = ticks(1);

const program = compile(
  pattern([
    ring(`$range * ${(2 * Math.PI) / GAP}`, {
      speed: SPEED,
      look: "large",
      does: [wait(`($range + ${OVERSHOOT}) / ${SPEED}`), vanish()],
    }),
  ]),
);

/** The ring moves with the boss, so that it also catches a plane that is keeping pace. It has no mercy. */
function blast(self: Enemy, world: World, range: number): number {
  const before = world.bullets.length;
  runEmitter(startEmitter(program, self, 0, { range }), program, hostFor(world, { ...self, mercy: 0 }));
  const fired = world.bullets.slice(before);
  for (const bullet of fired) {
    bullet.vx += self.vx;
    bullet.vy += self.vy;
  }
  return fired.length;
}

const repelling = behaviour({
  name: "repel",
  about: "Warns a plane that sits close, then fires a dense ring with a short reach. Every boss has it.",
  parameters: {
    closeRange: px(76, "How near its centre counts as close", { min: 72, max: 140 }),
    closeWarning: seconds(0.9, "How long the player has to back off", { min: 0.5, max: 3 }),
  },
  // `wait` counts up from the moment that the player came close.
  enter: () => ({ wait: 0, fired: false, lastBeatAt: null as number | null }),
  update(self, world, { closeRange, closeWarning }, memory) {
    const firesAt = PATIENCE + ticks(closeWarning);
    const close = distance(self, world.player) <= closeRange;
    if (memory.wait === firesAt + REST) memory.wait = close ? PATIENCE - 1 : 0;
    const calm = !isAbleToFire(self, world) || self.state === LEAVE || (memory.wait < PATIENCE && !close);
    memory.wait = calm ? 0 : memory.wait + 1;
    if (calm) temper.set(self, { provoked: false });

    const warning = memory.wait >= PATIENCE && memory.wait < firesAt;
    const spreading = memory.wait >= firesAt && memory.wait < firesAt + closeRange / perTick(SPEED);
    self.dangerRadius = warning || spreading ? closeRange + OVERSHOOT + CLEARANCE : 0;
    if (warning) showTell(self, world, "charge", 0.1);
    if (memory.wait !== firesAt) return;
    temper.set(self, { provoked: true });
    reportBeat(self, world, memory, { gun: "repel", beat: 0, bullets: blast(self, world, closeRange) });
  },
});

export const repel = (values?: Values<"closeRange" | "closeWarning">): Behaviour =>
  madeBy(repel, { ...repelling(values), program });
