/** As a jet, it dashes from side to side. Its trail of comets hangs for a moment, then shoots down. */
import { attack, type Pattern, patterns, type Step } from "../../../ai/index.ts";
import { byPair } from "../by-part.ts";
import { eachSide } from "../frame.ts";
import { engine } from "../parts.ts";
import { passes } from "../passes.ts";

const { accelerate, fire, pattern, random, repeat, set, wait } = patterns;

/** A puff of exhaust is a string of comets, whose lowest leaves first. */
const puff = (heading: patterns.Heading): Step[] => [
  set("place", 0),
  repeat(
    [1.5, 5],
    [
      fire({
        ...heading,
        x: "$side * -32",
        y: "40 - 9 * $place",
        speed: 6,
        does: [wait("1 + 0.07 * $place"), accelerate("$bulletSpeed", 0.9)],
      }),
      set("place", "$place + 1"),
    ],
  ),
];

/** The first puff points at the player. The rest go down, thrown `slant` degrees after the jet. */
const trail = (slant: number): Pattern =>
  pattern([
    ...puff({ aim: 0 }),
    wait(random(0.1, 0.25)),
    repeat(Number.POSITIVE_INFINITY, [...puff({ absolute: `180 - $side * ${slant}` }), wait([0.5, 0.2])]),
  ]);

export const afterburner = attack({
  name: "afterburner",
  title: "Afterburner",
  share: 0.5,
  form: 2,
  size: [60, 48],
  mounts: eachSide(engine, 24, 8),
  mind: passes({
    speed: [150, 190],
    depth: 88,
    dip: 0,
    rest: [2.8, 0.9],
    does: byPair(engine, { whole: trail(0), broken: trail(20), bulletSpeed: [90, 160], once: true }),
  }),
});
