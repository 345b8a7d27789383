import { length } from "../../math/geometry.ts";
import { clamp } from "../../math/scalar.ts";
import type { Mover } from "../../world.ts";
import { restingAt } from "../companions.ts";
import { burnRound } from "../harm.ts";
import type { UpgradeDefinition } from "../hooks.ts";

/** The ball is sprung to a point ahead of the plane, `length` px away and `growth` more for each pick. */
const CHAIN = { length: 80, growth: 20, spring: 0.008, keeps: 0.985 };
/** For each pick. Its damage a second is `damage` for each px a tick of its speed, from 1 up to `fastest`. */
const BALL = { reach: 7, damage: 0.14, fastest: 4 };

export const flail: UpgradeDefinition<{ ball: Mover }> = {
  // Translators: A ball on a chain.
  title: "Flail",
  summary: "Swing a spiked ball as you fly.",
  icon: `
    .......#...
    .....#####.
    .....#####.
    ....#######
    .....#####.
    .....#####.
    ....#..#...
    ...#.......
    ..#........
    ##.........
    ##.........`,
  deck: 4,
  most: 3,
  fitted: ({ player }) => ({ ball: restingAt(player) }),
  flying(world, { ball, picks }) {
    const { x, y } = world.player;
    const ahead = Math.max(0, y - CHAIN.length - CHAIN.growth * picks);
    ball.vx = (ball.vx + (x - ball.x) * CHAIN.spring) * CHAIN.keeps;
    ball.vy = (ball.vy + (ahead - ball.y) * CHAIN.spring) * CHAIN.keeps;
    ball.x += ball.vx;
    ball.y += ball.vy;
    const swing = clamp(length(ball.vx, ball.vy), 1, BALL.fastest);
    burnRound(world, [ball], BALL.reach * (1 + picks), BALL.damage * picks * swing);
  },
  marks: ({ player }, { ball, picks }) => [
    { type: "line", look: "chain", points: [player, ball], width: 2 },
    { type: "things", look: "flail", at: [ball], scale: (1 + picks) / 2 },
  ],
};
