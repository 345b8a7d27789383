import { HEIGHT, perTick, ticks, WIDTH } from "../../field.ts";
import { bearing, length } from "../../math/geometry.ts";
import { cos, DOWN, radians, sin } from "../../math/trig.ts";
import { BOOLEAN, check, oneOf } from "../../validation.ts";
import type { Beam, Enemy, World } from "../../world.ts";
import { type Behaviour, behaviour, madeBy, type Values } from "../behaviour.ts";
import { count, degrees, px, seconds } from "../parameter.ts";
import { sideOfEnemy } from "../steering.ts";
import { mayFire, mayKeepFiring } from "./ceasefire.ts";
import { countDown, DELAY, drawDelay, resumeCountdown, startCountdown } from "./trigger.ts";

const PARAMETERS = {
  ...DELAY,
  windUp: seconds(0.8, "How long the warning line shows", { min: 0.4, max: 3 }),
  duration: seconds(1, "How long it fires", { min: 0.1 }),
  beamWidth: px(8, "Its width", { min: 4, max: 24 }),
  angle: degrees(0, "How far clockwise from its aim it starts", { min: -180 }),
  sweep: degrees(0, "How far it turns clockwise while it fires", { min: -720, max: 720 }),
  beams: count(1, "How many beams, centred on the aim", { max: 8 }),
  spread: degrees(30, "The angle between neighbours"),
  x: px(0, "How far right of the enemy's centre it starts", { min: -WIDTH / 2, max: WIDTH / 2 }),
  y: px(0, "How far below the enemy's centre it starts", { min: -120, max: 120 }),
};

type Params = Record<keyof typeof PARAMETERS, number>;

export const BEAM_AIMS = ["straight", "player"] as const;

export type BeamOptions = Values<keyof Params> & {
  /** Down the screen, or at where the player is when the warning begins. */
  aim?: (typeof BEAM_AIMS)[number];
  /** Fires once, as its state begins, and not on a delay. */
  once?: boolean;
};

/** No more than this many beams exist at once. Further ones are not fired. */
export const BEAM_CAP = 96;

/** Long enough to leave the screen from anywhere on it. */
const LENGTH = length(WIDTH, HEIGHT);

/** `angle` is null until the warning begins, and `firingFor` counts the ticks left to fire. */
const IDLE = { angle: null as number | null, firingFor: 0, seenAt: 0 };

type Motion = Pick<Beam, "warned" | "firedFor" | "sweep" | "turn">;

function addBeams(self: Enemy, world: World, params: Params, middle: number, motion: Motion): void {
  const x = self.x + sideOfEnemy(self, world) * params.x;
  const y = self.y + params.y;
  const [width, firing, owner] = [params.beamWidth, motion.firedFor > 0, self.id];
  for (let index = 0; index < params.beams && world.beams.length < BEAM_CAP; index++) {
    const angle = middle + radians(params.spread) * (index - (params.beams - 1) / 2);
    const [toX, toY] = [x + cos(angle) * LENGTH, y + sin(angle) * LENGTH];
    world.beams.push({ x, y, vx: 0, vy: 0, toX, toY, width, firing, owner, ...motion });
  }
}

/** A gun that shows a warning line, then fires a beam along it. An enemy on the left mirrors `x`, `angle` and `sweep`. */
export function beam({ aim = "straight", once = false, ...values }: BeamOptions = {}): Behaviour {
  check("beam.aim", oneOf(BEAM_AIMS), aim);
  check("beam.once", BOOLEAN, once);

  function takeAim(self: Enemy, world: World, { x, y, angle }: Params): number {
    const side = sideOfEnemy(self, world);
    const muzzle = { x: self.x + side * x, y: self.y + y };
    return (aim === "player" ? bearing(muzzle, world.player) : DOWN) + side * radians(angle);
  }

  const make = behaviour({
    name: "beam",
    about: "Shows a warning line, then fires a beam along it.",
    parameters: PARAMETERS,
    enter: (_self, world, params) => Object.assign(startCountdown(world, params, once), IDLE),
    resume: (_self, world, params, memory) =>
      Object.assign(resumeCountdown(world, params, memory, once), IDLE),
    update(self, world, params, memory) {
      const { id, kind, x, y } = self;
      const [windUp, duration] = [ticks(params.windUp), ticks(params.duration)];
      // A beam that was interrupted, for whatever reason, starts again from its warning.
      if (memory.angle !== null && memory.seenAt < world.tick - 1)
        Object.assign(memory, IDLE, { wait: windUp, fired: false });
      if (
        memory.angle === null ? (once && memory.fired) || !mayFire(self, world) : !mayKeepFiring(self, world)
      )
        return;
      memory.seenAt = world.tick;

      const due = memory.firingFor === 0 && countDown(self, world, params, memory);
      if (memory.angle === null) {
        if (memory.wait >= windUp) return;
        memory.angle = takeAim(self, world, params);
        world.events.push({ type: "beamWarning", id, kind, x, y, seconds: params.windUp });
      }
      if (due) {
        Object.assign(memory, { firingFor: duration, fired: true });
        world.events.push({ type: "beam", id, kind, x, y, seconds: params.duration });
      }
      const firedFor = memory.firingFor > 0 ? duration - memory.firingFor + 1 : 0;
      const warned = firedFor > 0 ? 1 : 1 - memory.wait / windUp;
      const sweep = sideOfEnemy(self, world) * radians(params.sweep);
      const turn = firedFor > 1 ? sweep / (duration - 1) : 0;
      memory.angle += turn;
      addBeams(self, world, params, memory.angle, { warned, firedFor, sweep, turn });
      if (firedFor > 0 && --memory.firingFor === 0)
        Object.assign(memory, IDLE, { wait: drawDelay(world, params) });
    },
    status: once
      ? (_self, _world, _params, { fired, angle }) => (fired && angle === null ? "success" : "running")
      : undefined,
    inspect: (_self, _params, { wait }) => ({ nextVolley: perTick(Math.max(0, wait)) }),
  });
  return madeBy(beam, { ...make(values), choices: { aim, once } });
}
