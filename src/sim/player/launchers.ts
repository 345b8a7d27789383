/** The shots that upgrades fire apart from the guns' volleys, and how they are aimed. */
import { perTick } from "../field.ts";
import { bearing, distance, interceptPoint } from "../math/geometry.ts";
import { best, range } from "../math/lists.ts";
import { cos, radians, sin, TURN, UP } from "../math/trig.ts";
import type { Enemy, Point, Shot, World } from "../world.ts";
import { addShot } from "./add-shot.ts";
import type { Mark, Stack, UpgradeDefinition } from "./hooks.ts";
import { targetsIn } from "./shots.ts";
import { isDue, upgradeStrength } from "./stacks.ts";

/** Upgrades launch nothing while this many shots fly, so that the screen can be read. The guns go on firing. */
export const MOST_SHOTS = 160;

/** For `pierces`. A world is plain data, which infinity is not. */
export const EVERYTHING = 99;

export interface Ammunition
  extends Pick<Shot, "style" | "pierces" | "turn" | "radius" | "left" | "corrodes"> {
  /** In px a second. */
  speed: number;
  /** As a share of `upgradeStrength`. */
  damage: number;
  size?: number;
}

/** Fires a shot at each angle. They pass through the enemy that they come from, if they come from one. */
export function launch(
  world: World,
  from: Point & { id?: number },
  ammunition: Ammunition,
  angles: number[],
): void {
  const { speed, damage, ...rest } = ammunition;
  for (const angle of angles.slice(0, Math.max(0, MOST_SHOTS - world.shots.length)))
    addShot(world, {
      size: 0,
      x: from.x,
      y: from.y,
      vx: cos(angle) * perTick(speed),
      vy: sin(angle) * perTick(speed),
      damage: damage * upgradeStrength(world),
      pierced: from.id ? [from.id] : [],
      ...rest,
    });
}

/** Angles that are so many degrees apart, about a middle one. */
export const fan = (count: number, degrees: number, middle = UP): number[] =>
  range(count).map((index) => middle + radians(degrees) * (index - (count - 1) / 2));

/** Angles all the way round. */
export const ring = (count: number, first = UP): number[] =>
  range(count).map((index) => first + (TURN * index) / count);

/** The angle at which to fire, to meet a target that keeps its course. */
export const aimAt = (from: Point, target: Enemy, { speed }: Ammunition): number =>
  bearing(from, interceptPoint(from, perTick(speed), target) ?? target);

/** The nearest of the targets, or of some of them, if it is within `reach` px. */
export function nearestTarget(
  world: World,
  from: Point,
  reach = Number.POSITIVE_INFINITY,
  among = targetsIn(world),
): Enemy | undefined {
  const nearest = best(among, (enemy) => -distance(from, enemy));
  return nearest && distance(from, nearest) <= reach ? nearest : undefined;
}

export const shotsOf = ({ shots }: World, { style }: Ammunition): Shot[] =>
  shots.filter((shot) => shot.style === style);

/** The `marks` of an upgrade that carries its ammunition on the plane. */
export const rackOf =
  ({ style }: Pick<Ammunition, "style">) =>
  (_world: World, { picks, charge }: Stack): Mark[] => [{ type: "rack", style, count: picks, share: charge }];

/** The hooks of an upgrade that fires from the plane every so many seconds. */
export const launcher = (
  ammunition: Ammunition,
  seconds: number,
  anglesFor: (picks: number) => number[],
): Pick<UpgradeDefinition, "flying" | "marks"> => ({
  flying(world, stack, firing) {
    if (isDue(stack, seconds, firing)) launch(world, world.player, ammunition, anglesFor(stack.picks));
  },
  marks: rackOf(ammunition),
});
