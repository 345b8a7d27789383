import { bearing } from "../../math/geometry.ts";
import { gaussian } from "../../math/random.ts";
import { DOWN, radians } from "../../math/trig.ts";
import type { Enemy, World } from "../../world.ts";
import { meetingPoint } from "../movement/intercept.ts";

/** The deviation of the angle error at accuracy 0. */
const WILDEST = radians(30);

type Aimer = (self: Enemy, world: World, bulletSpeed: number) => number;

export const AIMERS = {
  /** Down the screen. */
  straight: () => DOWN,
  /** At the player: in the general direction at low accuracy, and exactly at 1. */
  player: (self, { player }) => bearing(self, player),
  /** At where the player will be when the bullet gets there. */
  leading: (self, world, bulletSpeed) => bearing(self, meetingPoint(self, world, bulletSpeed)),
} satisfies Record<string, Aimer>;

export type Aim = keyof typeof AIMERS;

export const takeAim = (
  aim: Aim,
  self: Enemy,
  world: World,
  { bulletSpeed, accuracy }: Record<"bulletSpeed" | "accuracy", number>,
): number => AIMERS[aim](self, world, bulletSpeed) + gaussian(world) * WILDEST * (1 - accuracy);
