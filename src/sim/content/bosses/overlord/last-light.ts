/** The finale: a flower opens round the eye, holds, and sheds its petals, wheeling one way and then the other. */
import { attack, guns, moves, patterns, type Step, WIDTH } from "../../../ai/index.ts";

const { accelerate, curve, fire, pattern, random, repeat, ring, set, wait } = patterns;

const PETALS = 8;
/** How far a petal reaches to each side of its middle, in degrees. The rest of the circle is lanes between petals. */
const HALF_WIDTH = 16;
/** The time that a flower takes to open, and then holds, in seconds. */
const OPENING = 0.8;
const HOLD = 0.5;

/**
 * A ring of petals, each with `count` bullets down either edge, that opens to `radius` px.
 * A bullet's speeds are all in proportion to `$reach`, its share of that radius, so the outline keeps its shape.
 */
function petals(count: string, radius: number, shed: Step[]): Step[] {
  const crawl = 32;
  const edge = (side: string): Step =>
    ring(PETALS, {
      absolute: `$facing ${side} ${HALF_WIDTH} * cos(90 * $along)`,
      speed: `${(2 * radius) / OPENING - crawl} * $reach`,
      does: [accelerate(`${crawl} * $reach`, OPENING), wait(OPENING + HOLD), ...shed],
    });
  return [
    set("count", count),
    set("along", "0.5 / $count"),
    repeat("$count", [
      set("reach", "0.55 + 0.45 * sin(90 * $along)"),
      edge("+"),
      edge("-"),
      set("along", "$along + 1 / $count"),
    ]),
  ];
}

const bloom: Step[] = [
  ...petals("floor(3.5 + 3.5 * $rank)", 104, [
    curve("8 * $way", 2),
    accelerate("(42 + 48 * $rank) * (0.4 + 0.6 * $reach)", 0.8),
  ]),
  // The heart follows down the middle of each petal, and leaves the lanes open.
  wait(0.3),
  repeat([1, 3], [ring(PETALS, { absolute: "$facing", speed: [50, 70], look: "large" }), wait(0.2)]),
  set("facing", `$facing + ${180 / PETALS}`),
  set("way", "-$way"),
  wait([3.2, 1]),
  // A flower is not aimed, so without this one seat might miss every petal.
  fire({ speed: [70, 110], look: "large" }),
  wait([1, 0.6]),
];

export const lastLight = attack({
  name: "lastLight",
  title: "Last Light",
  share: 1.1,
  par: 18,
  does: [
    moves.station(() => ({ x: WIDTH / 2, y: 144 }), { speed: 90 }),
    guns.pattern(pattern([set("way", "$side"), set("facing", random(0, 360 / PETALS)), repeat(2, bloom)]), {
      name: "flower",
      windUp: 0.5,
      meanDelay: 0.5,
      deviation: 0,
    }),
  ],
});
