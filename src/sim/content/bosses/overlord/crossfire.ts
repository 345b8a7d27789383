/** An orb runs down each edge and shoots threads across, so the fire comes from the sides and is dodged up and down. */
import { attack, type Behaviour, guns, patterns, WIDTH, withoutPart, withPart } from "../../../ai/index.ts";
import { ifFairFrom } from "../../gates.ts";
import { cannon, gunpod } from "../parts.ts";
import { hover, potShots } from "./shared.ts";

const { accelerate, fire, pattern, repeat, set, turn, wait } = patterns;

/** How far from the hull's centre an orb starts, and how near the edge it runs, in px. */
const WING_TIP = 76;
const INSET = 6;
/** The time that an orb takes to reach the edge, in seconds. */
const OUTWARD = 0.5;
/** In px a second. */
const DESCENT = 70;
/** How far down an orb goes between threads, in px. */
const PITCH = 64;
/** The time between the darts of a thread, in seconds. */
const STITCH = 0.15;

/** `side` is -1 for the left edge. The threads dip `dip` degrees below level. */
function shuttle(side: number, dip: number): Behaviour {
  const edge = WIDTH / 2 + side * (WIDTH / 2 - INSET);
  const thread = repeat("$length", [
    ifFairFrom(
      [fire({ absolute: -side * (90 + dip), speed: [50, 80], look: "dart", y: "$level - $y" })],
      "$x",
      "$level",
    ),
    wait(STITCH),
  ]);
  const weave = [
    set("length", "floor(2.5 + 3 * $rank)"),
    wait(OUTWARD),
    turn({ absolute: 180 }),
    accelerate(DESCENT),
    // No two passes use the same rows.
    wait(`$rand * ${PITCH / DESCENT}`),
    repeat(5, [set("level", "$y"), thread, wait(`${PITCH / DESCENT} - ${STITCH} * $length`)]),
  ];
  return guns.pattern(
    pattern([
      fire({
        x: side * WING_TIP,
        absolute: 90,
        speed: `(${edge} - $x) / ${OUTWARD}`,
        does: weave,
      }),
    ]),
    { name: "shuttle", meanDelay: [3.8, 1.8], deviation: 0.1 },
  );
}

/** A gun pod keeps the threads on its side level. Without it they sag, and cross the others as a lattice. */
const shuttles = (["left", "right"] as const).flatMap((side) => {
  const pod = { kind: gunpod.name, side };
  const sign = side === "left" ? -1 : 1;
  return [withPart(pod, shuttle(sign, 0)), withoutPart(pod, shuttle(sign, 30))];
});

export const crossfire = attack({
  name: "crossfire",
  title: "Crossfire",
  share: 2,
  idleParts: [gunpod.name, cannon.name],
  does: [hover, ...shuttles, potShots],
});
