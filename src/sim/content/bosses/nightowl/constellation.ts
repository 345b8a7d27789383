/** Stars fly out to draw a constellation, hang there, and dive one by one. With no silo left, each line drops a star too. */
import {
  atan2,
  attack,
  distance,
  guns,
  lerp,
  moves,
  on,
  type Pattern,
  type Point,
  patterns,
  type Step,
  when,
} from "../../../ai/index.ts";
import { byPart } from "../by-part.ts";
import { silo } from "../parts.ts";

const { accelerate, fire, pattern, random, set, turn, vanish, wait } = patterns;

/** The stars in the order that a line joins them, in px right of and below the boss. */
type Figure = [x: number, y: number][];

// biome-ignore format: a figure to a line
const FIGURES: Record<string, Figure> = {
  plough: [[-98, 78], [-62, 58], [-32, 70], [6, 84], [20, 126], [82, 124], [96, 72]],
  cassiopeia: [[96, 56], [52, 126], [4, 78], [-44, 132], [-96, 70]],
  northernCrown: [[-78, 44], [-92, 88], [-56, 124], [-6, 136], [44, 124], [84, 92], [76, 46]],
};

const SCATTER_SECONDS = 1;
const HANG_SECONDS = 0.6;
/** The distance between the dots of a line, in px. */
const DOT_GAP = 13;

/** Slowing steadily to a stop, a bullet covers half the distance that its first speed would. */
const place = (spot: Point, order: number, then: Step[]): Step =>
  fire({
    absolute: 90 + (atan2(spot.y, spot.x) * 180) / Math.PI,
    speed: (2 * distance({ x: 0, y: 0 }, spot)) / SCATTER_SECONDS,
    look: "small",
    does: [
      accelerate(0, SCATTER_SECONDS),
      wait(`${SCATTER_SECONDS + HANG_SECONDS} + ${order} * $beat`),
      ...then,
    ],
  });

/** A figure's first star dives straight at the player, and the others near. */
const dive = (order: number): Step[] => [
  turn({ aim: order === 0 ? 0 : random([-45, -15], [45, 15]) }),
  accelerate("$bulletSpeed", 0.4),
];
const shower = [turn({ absolute: "$slant" }), accelerate("$bulletSpeed * 0.6", 0.8)];

function line(from: Point, to: Point, order: number, intact: boolean): Step[] {
  const gaps = Math.round(distance(from, to) / DOT_GAP);
  return Array.from({ length: gaps - 1 }, (_, index) => {
    const along = (index + 1) / gaps;
    const spot = { x: lerp(from.x, to.x, along), y: lerp(from.y, to.y, along) };
    return place(spot, order + along, intact || index > 0 ? [vanish()] : shower);
  });
}

function draw(figure: Figure, intact: boolean): Step[] {
  const stars = figure.map(([x, y]) => ({ x, y }));
  return [
    set("slant", random(160, 200)),
    ...stars.flatMap((star, order) => [
      place(star, order, dive(order)),
      ...line(star, stars[order + 1] ?? star, order, intact),
    ]),
    wait(`${SCATTER_SECONDS} + ${stars.length} * $beat`),
  ];
}

export const sky = (intact: boolean): Pattern =>
  pattern([set("beat", [0.7, 0.25]), ...Object.values(FIGURES).flatMap((figure) => draw(figure, intact))]);

const darts = guns.burst({
  beats: [1, 4],
  beatDelay: 0.09,
  windUp: 0.4,
  meanDelay: 1,
  deviation: 0.1,
  bulletSpeed: [90, 150],
  bullet: "dart",
});

export const constellation = attack({
  name: "constellation",
  title: "Constellation",
  par: 13,
  // It hunts from a perch, so that the figures are drawn in the middle of the sky.
  mind: {
    states: {
      look: { does: [moves.lookRound({ sweep: 60, period: 5 })], exits: [on(when.seesPlayer(), "attack")] },
      attack: {
        tell: "alert",
        engaged: true,
        does: [moves.watchPlayer(), darts],
        exits: [on(when.after({ seconds: 1.2 }), "lost")],
      },
      lost: {
        does: [moves.lookRound({ sweep: 60, period: 5 })],
        exits: [on(when.after({ seconds: [3, 1.5] }), "look")],
      },
    },
  },
  does: [
    moves.sway({ depth: 84, swing: 0, speed: 60 }),
    ...byPart(silo, sky, { bulletSpeed: [75, 135], meanDelay: 0.3 }),
  ],
});
