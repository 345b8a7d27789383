/** The hangar's shows: a few seconds of real battle, flown so as to bring out one plane or one module. */
import {
  best,
  createWorld,
  distance,
  type Input,
  type Loadout,
  type Module,
  type Plane,
  type Point,
  range,
  type Squadron,
  sin,
  step,
  ticks,
  WIDTH,
  type World,
} from "../sim/internal.ts";
import { armPlane, type Condition, makeImmortal, placePlane, setCondition } from "../sim/tooling.ts";
import type { Playable } from "../view/types.ts";

/** The plane keeps above this y, as an upright phone's menu covers what is below. */
const FLOOR = 168;
const HOME = { x: WIDTH / 2, y: FLOOR };
const SHOW_TICKS = ticks(9);
/** A plane shows its trick, and then its bomb. */
const BOMB_TICK = ticks(5);
const CALM_SPEED = 0.5;
const POWER = 3;

interface Show {
  squadrons: Squadron[];
  condition?: Condition;
  /** Nothing can touch the plane, unless this holds, and has from the start. */
  isExposed?(world: World): boolean;
  steer(world: World): Pick<Input, "dx" | "dy">;
  /** The guns fire all the time, unless this says otherwise. */
  fires?(world: World): boolean;
}

const rowsOf = (enemy: string, times: number[], row?: Partial<Squadron>): Squadron[] =>
  times.map((at) => ({ at, enemy, count: 6, spacing: 34, ...row }));

const TARGETS = rowsOf("scout", [0, 1.5, 3, 4.2, 5.5, 7]);
const GUNNERS = rowsOf("scout", [0, 3.8, 6], {
  count: 4,
  spacing: 52,
  slots: 50,
  hold: 3,
  tune: { meanDelay: 0.7 },
});
const SWARM = rowsOf(
  "gnat",
  range(18).map((row) => 1.3 * Math.floor(row / 3) + 0.12 * (row % 3)),
  { count: 4, spacing: 16 },
);

/** `speed` is in px a tick. */
function towards({ player }: World, { x, y }: Point, speed = 2): Pick<Input, "dx" | "dy"> {
  const to = { x, y: Math.min(y, FLOOR) };
  const share = Math.min(1, speed / (distance(player, to) || 1));
  return { dx: (to.x - player.x) * share, dy: (to.y - player.y) * share };
}

const nearest = <Each extends Point>({ player }: World, all: Each[]): Each | undefined =>
  best(
    all.filter(({ y }) => y > 0 && y < FLOOR),
    (each) => -distance(each, player),
  );

const sweep: Show["steer"] = (world) => towards(world, { ...HOME, x: HOME.x + 70 * sin(world.tick / 45) }, 3);

/** Waits on one side, and darts to the other every so many seconds. */
const dart =
  (seconds: number, speed: number): Show["steer"] =>
  (world) => {
    const turns = Math.floor(world.tick / ticks(seconds));
    return towards(world, { ...HOME, x: HOME.x + (turns === 0 ? 0 : turns % 2 ? 45 : -45) }, speed);
  };

/** Gets to where the nearest bullet will pass, or so many px beside that. */
const meetBullet =
  (gap: number): Show["steer"] =>
  (world) => {
    const bullet = nearest(world, world.bullets);
    if (!bullet || bullet.vy <= 0) return towards(world, HOME);
    const x = bullet.x + (bullet.vx * (FLOOR - bullet.y)) / bullet.vy;
    return towards(world, { ...HOME, x: x + (world.player.x < x ? -gap : gap) }, 3);
  };

const after =
  (seconds: number): Show["fires"] =>
  ({ tick }) =>
    tick > ticks(seconds);

/** It holds its fire for a while, to leave the bomb something to do. */
const untilTargetsGather: Show["fires"] = ({ tick }) =>
  tick < BOMB_TICK - ticks(1.6) || tick > BOMB_TICK + ticks(1.6);

const PLAIN: Show = { squadrons: TARGETS, steer: sweep };
const UNDER_FIRE: Show = { squadrons: GUNNERS, steer: sweep, fires: after(5) };
/** It flies into one bullet, and no more. */
const STRUCK: Show = {
  ...UNDER_FIRE,
  isExposed: ({ player }) => player.struckBy === null,
  steer: (world) => (world.player.struckBy ? sweep(world) : meetBullet(0)(world)),
  fires: ({ player }) => player.struckBy !== null,
};
const UP_CLOSE: Show = {
  squadrons: SWARM,
  steer: (world) => towards(world, { ...HOME, x: HOME.x + 24 * sin(world.tick / 12) }, 3),
  fires: (world) => world.enemies.some((enemy) => distance(enemy, world.player) < 50),
};

/** One that is not here has the plain show. */
const PLANE_SHOWS: Partial<Record<Plane, Show>> = {
  kestrel: {
    ...PLAIN,
    fires: untilTargetsGather,
    condition: { charge: 1 },
    steer: (world) =>
      world.tick > ticks(1.8) && world.player.charge === 1 ? { dx: 0, dy: -4 } : sweep(world),
  },
  needle: {
    ...UNDER_FIRE,
    condition: { charge: 0.9 },
    isExposed: ({ player }) => !player.shield && player.struckBy === null,
    steer: (world) => (world.player.shield || world.tick > BOMB_TICK ? sweep(world) : meetBullet(11)(world)),
  },
  bison: {
    ...PLAIN,
    isExposed: ({ player }) => player.charge === 1,
    condition: { charge: 1 },
    steer(world) {
      const { player, enemies, tick } = world;
      const isSafe = tick > ticks(1.2) && (player.charge === 1 || player.bomb.left > 0);
      return towards(world, (isSafe && nearest(world, enemies)) || HOME);
    },
    fires: ({ player, tick }) => player.charge < 1 && tick < BOMB_TICK - ticks(1),
  },
  swift: { ...UNDER_FIRE, steer: dart(2.8, 5) },
  manta: { ...UNDER_FIRE, steer: dart(2.4, 2), fires: after(2.4) },
  hydra: {
    ...UNDER_FIRE,
    steer: (world) => (world.tick < BOMB_TICK ? sweep(world) : towards(world, world.player.bomb)),
    fires: untilTargetsGather,
  },
};

const MODULE_SHOWS: Partial<Record<Module, Show>> = {
  tailgun: { squadrons: rowsOf("gnat", [0, 1.5, 3, 4.5, 6], { count: 2, spacing: 170 }), steer: dart(9, 0) },
  armour: STRUCK,
  shotgun: UP_CLOSE,
  failsafe: { ...STRUCK, condition: { hp: 1 } },
  tripod: { ...PLAIN, steer: dart(2.4, 1.2) },
  escort: UNDER_FIRE,
  salvage: { ...UP_CLOSE, condition: { hp: 1 } },
  capacitor: STRUCK,
};

function stage({ squadrons, condition }: Show, loadout: Loadout): World {
  const scene = { name: "show", squadrons };
  const world = createWorld({ seed: 1, level: "normal", adaptive: false, scene, ...loadout });
  placePlane(world, HOME);
  armPlane(world, { power: POWER });
  if (condition) setCondition(world, condition);
  return world;
}

/**
 * A plane's trick and bomb, over and over, or with a `module`, that at work. The HUD then shows its hearts.
 * A `calm` show is flown once, slowly, and stops.
 */
export function createShow(plane: Plane, module: Module | undefined, calm: boolean): Playable {
  const show = (module ? MODULE_SHOWS[module] : PLANE_SHOWS[plane]) ?? PLAIN;
  const loadout = { plane, modules: module ? [module] : [] };
  let world = stage(show, loadout);
  const isOver = (): boolean => world.tick >= SHOW_TICKS || world.status !== "playing";
  return {
    get world(): World {
      return world;
    },
    get speed(): number {
      if (!calm) return 1;
      return isOver() ? 0 : CALM_SPEED;
    },
    hud: module !== undefined,
    advance(): void {
      if (isOver() && !calm) world = stage(show, loadout);
      if (!show.isExposed?.(world)) makeImmortal(world);
      const bomb = !module && world.tick === BOMB_TICK;
      step(world, { ...show.steer(world), fire: show.fires?.(world) ?? true, bomb });
    },
  };
}
