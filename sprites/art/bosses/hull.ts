/** What bosses have in common: sockets for their parts, and three states of damage. */
import { gap, lamp, lone, type Model, paint, pit, shade } from "../../kit/layers.ts";
import { type Art, type Fittings, sequence } from "../../kit/poses.ts";
import { render } from "../../kit/render.ts";
import { oval, ragged, rod } from "../../kit/shapes.ts";

type Wound = [x: number, y: number, radius: number];

interface Damage {
  /** Holes that it has once it is scarred. */
  scars: Wound[];
  /** Further holes, once it is wrecked. By then all of them burn. */
  wounds: Wound[];
  /** Pieces that the wreck has lost. */
  bites: Wound[];
}

/** Where a part sits. Its place is one of the kind's `mounts`. */
export const socket = (x: number, y: number): Model => [
  pit("iron", oval(x, y, 6.5)),
  lamp("iron", oval(x, y, 3.5), 0),
];

const soot = ([x, y, radius]: Wound): Model => [
  shade(ragged(x, y - radius / 2, radius * 1.5 + 1)),
  paint("iron", ragged(x, y, radius + 1), -1),
];

/** Torn plating, with a rib showing. */
const hole = ([x, y, radius]: Wound, burning: boolean): Model => [
  lamp("iron", ragged(x, y, radius), 0),
  ...(burning
    ? [0, 2, 3].map((heat) => lamp("fire", ragged(x, y, radius * (0.9 - heat * 0.17)), heat))
    : [lamp("fire", ragged(x + 1, y + 1, radius / 2), 1)]),
  lamp("iron", rod(x - radius + 1, y - 1, x + radius - 1, y - 1), burning ? 0 : 3),
];

export function hull(model: Model, { scars, wounds, bites }: Damage, fittings?: Fittings): Art {
  const holes = [...scars, ...wounds];
  const scarred = lone(...scars.flatMap(soot), ...scars.flatMap((scar) => hole(scar, false)));
  const wrecked = lone(
    ...[...holes, ...bites].flatMap(soot),
    ...holes.flatMap((wound) => hole(wound, true)),
    ...bites.flatMap(([x, y, radius]) => [
      paint("fire", ragged(x, y, radius + 0.7), 1),
      gap(ragged(x, y, radius)),
    ]),
  );
  return sequence(
    [[], scarred, wrecked].map((damage) => render([...model, ...damage])),
    fittings,
  );
}
