/** The guns. Any shape can be repeated in `beats` and turned with `twist`, and a state can hold several guns. */
import { WIDTH } from "../../field.ts";
import { range } from "../../math/lists.ts";
import { between } from "../../math/random.ts";
import { clamp } from "../../math/scalar.ts";
import { cos, radians, sin, TURN } from "../../math/trig.ts";
import type { Point } from "../../world.ts";
import { count, degrees, px } from "../parameter.ts";
import { gun } from "./gun.ts";

const along = (angle: number): Point => ({ x: cos(angle), y: sin(angle) });

const around = (angle: number, bullets: number): Point[] =>
  range(bullets).map((index) => along(angle + (TURN * index) / bullets));

export const single = gun({
  name: "single",
  about: "One bullet.",
  parameters: {},
  velocities: (angle) => [along(angle)],
});

export const burst = gun({
  name: "burst",
  about: "Several bullets, one after another, along one line.",
  parameters: {},
  trigger: { beats: 3 },
  velocities: (angle) => [along(angle)],
});

export const fan = gun({
  name: "fan",
  about: "Bullets spread evenly about the aim.",
  parameters: {
    bullets: count(3, "How many bullets", { max: 15 }),
    spacing: degrees(18, "The angle between neighbours", { min: 2, max: 60 }),
  },
  velocities: (angle, { bullets, spacing }) =>
    range(bullets).map((index) => along(angle + radians(spacing) * (index - (bullets - 1) / 2))),
});

export const ring = gun({
  name: "ring",
  about: "Bullets in every direction.",
  parameters: { bullets: count(12, "How many bullets", { min: 3, max: 40 }) },
  velocities: (angle, { bullets }) => around(angle, bullets),
});

export const spiral = gun({
  name: "spiral",
  about: "Arms of bullets that turn as they are fired.",
  parameters: { arms: count(3, "How many arms", { max: 8 }) },
  trigger: { beats: 14, twist: 13, beatDelay: 0.14 },
  velocities: (angle, { arms }) => around(angle, arms),
});

/** The distance between a wall's bullets, in px, when it reaches the player. */
const WALL_SPACING = 10;
/** A wall takes at least this many px to open out. */
const SHORTEST_DROP = 140;

export const wall = gun({
  name: "wall",
  about: "A row that opens out to the screen's width, with one gap.",
  parameters: {
    gap: px(56, "The gap's width", { min: 30, max: 120 }),
    stray: px(70, "How far from the player the gap may be", { max: 120 }),
  },
  trigger: { windUp: 0.7 },
  velocities(_angle, { gap, stray }, self, world) {
    const { player } = world;
    const middle = clamp(player.x + between(world, -stray, stray), gap / 2, WIDTH - gap / 2);
    const drop = Math.max(player.y - self.y, SHORTEST_DROP);
    // All fall at one speed, and each moves sideways just enough to be in its place at the player's height.
    return range(WIDTH / WALL_SPACING + 1)
      .map((index) => index * WALL_SPACING)
      .filter((x) => Math.abs(x - middle) >= gap / 2)
      .map((x) => ({ x: (x - self.x) / drop, y: 1 }));
  },
});
