/** Guns that bosses share. */
import {
  type Behaviour,
  cos,
  distance,
  type Enemy,
  gun,
  guns,
  type Pattern,
  perTick,
  pxPerSecond,
  radians,
  type Scaled,
  sin,
  type World,
} from "../../ai/index.ts";

const SPEED = { bulletSpeed: pxPerSecond(100, "The bullets' speed", { min: 40, max: 260 }) };

export type BarrageOptions = {
  bulletSpeed: Scaled;
  meanDelay?: Scaled;
  windUp?: Scaled;
  once?: boolean;
};

export const onlyWhile = (holds: (self: Enemy, world: World) => boolean, inner: Behaviour): Behaviour => ({
  ...inner,
  update(self, world, params, memory) {
    if (holds(self, world)) inner.update(self, world, params, memory);
  },
});

/** A boss that is flying in has cleared the score and its own health bar at this y. */
const IN_VIEW = 72;

/** A gun that waits for its boss to be in view, and then keeps a steady beat. Its pattern reads `$bulletSpeed`. */
export const barrage = (written: Pattern, options: BarrageOptions): Behaviour =>
  onlyWhile(
    ({ y }) => y >= IN_VIEW,
    guns.pattern(written, { parameters: SPEED, deviation: 0.1, ...options }),
  );

/** A plane less than this far below a boss's centre is out of the way of what it sends down, in px. */
const ABREAST = 100;

/** Answers a plane that hides beside or above the boss. */
export const tailGun = onlyWhile(
  (self, { player }) => player.y < self.y + ABREAST,
  guns.burst({ windUp: 0.7, meanDelay: [2.4, 1.4], bulletSpeed: [70, 120], bullet: "dart" }),
);

/** A plane that has lately averaged between these speeds, in px a second, is creeping. */
const CREEP = { slowest: 6, fastest: 60 };

function isCreeping(_self: Enemy, { playStyle: { vx, vy } }: World): boolean {
  const speed = distance({ x: 0, y: 0 }, { x: vx, y: vy });
  return speed > perTick(CREEP.slowest) && speed < perTick(CREEP.fastest);
}

/** The darts of a deflection shot, in degrees off its aim: too close together to creep between. */
const BRACKET = [-6, -3, 0, 3, 6];

const deflection = gun({
  name: "deflection",
  about: "Fires a tight fan, ahead of a plane that creeps along.",
  parameters: {},
  velocities: (angle) =>
    BRACKET.map((off) => ({ x: cos(angle + radians(off)), y: sin(angle + radians(off)) })),
});

/** Creeping along slips every shot that is aimed at where the plane is, so this one is aimed at where it is going. */
export const deflectionShot = onlyWhile(
  isCreeping,
  deflection({ aim: "leading", windUp: 0.5, meanDelay: [3, 2], bulletSpeed: [120, 190], bullet: "dart" }),
);
