import { atSkill } from "../ai/parameter.ts";
import { startMind } from "../ai/state-machine.ts";
import { skillNow } from "../director/levels.ts";
import { mercyNow } from "../director/mercy.ts";
import { supplyFor } from "../director/supplies.ts";
import { HEIGHT, ticks, WIDTH } from "../field.ts";
import { kindIn, modeOf } from "../game-content.ts";
import { sideOf } from "../math/scalar.ts";
import { DOWN, UP } from "../math/trig.ts";
import type { Ride } from "../set-pieces/state.ts";
import type { Cargo } from "../waves/wave.ts";
import type { Enemy, Point, Route, World } from "../world.ts";
import { announceAttack } from "./attack.ts";
import type { Mount } from "./kind.ts";
import { lengthOf, planAttacks, plannedBefore } from "./plan.ts";
import { bodyOf, isBoss, isInert } from "./roles.ts";

/** No more than this many enemies exist at once. Further spawns are dropped. */
export const ENEMY_CAP = 96;

interface Details {
  parent?: Enemy;
  /** Its place among those that its parent brings, from 0. */
  rank?: number;
  mount?: number;
  /** The attack that a boss starts with, from 1, and with the health that it would have by then. */
  phase?: number;
  route?: Route;
  ride?: Ride;
  flagged?: boolean;
  squad?: number;
  cargo?: Cargo | null;
  tune?: Record<string, number>;
}

/** A parent's `drone.speed` is the `speed` of each drone that it brings. */
function inheritedTune(kind: string, parent?: Enemy): Enemy["tune"] {
  const prefix = `${kind}.`;
  const meant = Object.entries(parent?.tune ?? {}).filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(meant.map(([name, value]) => [name.slice(prefix.length), value]));
}

/** Puts an enemy on the field. Gives nothing if the field is full. */
export function spawn(world: World, name: string, { x, y }: Point, details: Details = {}): Enemy | undefined {
  if (world.enemies.length >= ENEMY_CAP) {
    world.events.push({ type: "crowded", kind: name });
    return undefined;
  }
  const kind = kindIn(world, name);
  const {
    parent,
    rank = 0,
    phase = 1,
    flagged = false,
    squad = 0,
    tune = inheritedTune(name, parent),
  } = details;
  // A child takes its parent's skill, so a change of threat never alters a fight that has begun.
  const skill = parent?.skill ?? skillNow(world);
  const plan = planAttacks(world, kind, phase);
  const length = lengthOf(plan, kind);
  const toughness = isBoss(kind) ? (modeOf(world).bossHealth?.(world) ?? 1) : 1;
  const hp = Math.round(atSkill(kind.hp, skill) * length * toughness);
  const heading = details.route?.heading ?? (y > HEIGHT ? UP : DOWN);
  const cargo = details.cargo ?? kind.cargo;
  const id = world.nextId++;
  const self: Enemy = {
    id,
    kind: name,
    state: "",
    x,
    y,
    vx: 0,
    vy: 0,
    hp: hp * (plannedBefore(plan, phase)?.endsAt ?? 1),
    maxHp: hp,
    heading,
    aim: heading,
    bank: 0,
    tell: null,
    tellFor: 0,
    target: null,
    flagged,
    guard: null,
    phase,
    plan,
    attack: null,
    form: 1,
    transforming: 0,
    dangerRadius: 0,
    idle: false,
    engaged: false,
    dismissed: false,
    age: 0,
    stateAge: 0,
    entered: false,
    skill,
    mercy: parent?.mercy ?? mercyNow(world),
    tune,
    route: details.route ?? {
      x,
      y,
      heading,
      path: "straight",
      side: sideOf(WIDTH / 2 - x),
      rank,
      via: [],
      hold: null,
      extraStay: 0,
    },
    ride: details.ride ?? null,
    carried: 0,
    squad,
    band: parent?.band ?? (squad || id),
    parent: parent?.id ?? 0,
    tallied: !parent && !isInert(kind),
    mount: details.mount ?? null,
    cargo: cargo && supplyFor(world, cargo),
    habits: [],
    actions: [],
    exits: [],
    suspended: {},
    boards: {},
  };
  if (length > 1)
    self.route = { ...self.route, extraStay: self.route.extraStay + ticks(kind.stay * (length - 1)) };
  world.enemies.push(self);
  world.events.push({ type: "spawn", id, kind: name, x, y });
  if (self.tallied) world.tally.enemies++;
  const { mounts, mind } = bodyOf(kind, self);
  mounts.forEach((mount, index) => {
    spawnPart(world, self, mount, index);
  });
  const attack = kind.attacks[phase - 1];
  if (attack) announceAttack(world, self, attack);
  startMind(mind, self, world);
  return self;
}

export function spawnPart(world: World, boss: Enemy, { kind, x, y }: Mount, index: number): void {
  spawn(world, kind, { x: boss.x + x, y: boss.y + y }, { parent: boss, mount: index });
}
