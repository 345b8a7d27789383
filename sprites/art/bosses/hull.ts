/** What bosses have in common: sockets for their parts, and three states of damage. */
import { gap, type Layer, lamp, lone, type Model, paint, pit } from "../../kit/layers.ts";
import type { Picture } from "../../kit/picture.ts";
import { type Art, type Fittings, sequence } from "../../kit/poses.ts";
import { render } from "../../kit/render.ts";
import { joined, oval, ragged, rod } from "../../kit/shapes.ts";

type Wound = [x: number, y: number, radius: number];

interface Damage {
  /** Holes that it has once it is scarred. */
  scars: Wound[];
  /** Fires, once it is wrecked. */
  wounds: Wound[];
  /** Pieces that the wreck has lost. */
  bites: Wound[];
}

/** Where a part sits. Its place is one of the kind's `mounts`. */
export const socket = (x: number, y: number): Model => [
  pit("iron", oval(x, y, 6.5)),
  lamp("iron", oval(x, y, 3.5), 0),
];

const soot = ([x, y, radius]: Wound): Layer => paint("iron", ragged(x, y - 1, radius + 2), -1);

/** Torn plating, with a glowing crack across it. */
const hole = ([x, y, radius]: Wound): Model => [
  lamp("iron", ragged(x, y, radius), 0),
  lamp("fire", joined(rod(x - radius / 2, y + radius / 2, x, y), rod(x, y, x + radius * 0.7, y + 1)), 2),
];

const blaze = ([x, y, radius]: Wound): Model =>
  [0, 2, 4].map((heat) => lamp("fire", ragged(x, y, radius * (1 - heat * 0.15)), heat));

export const renderBoss = (model: Model): Picture => render(model, { relief: 2 });

export function hull(model: Model, { scars, wounds, bites }: Damage, fittings?: Fittings): Art {
  const scarred = lone(...scars.map(soot), ...scars.flatMap(hole));
  const wrecked = lone(
    ...scarred,
    ...[...wounds, ...bites].map(soot),
    ...wounds.flatMap(blaze),
    ...bites.map((bite) => gap(ragged(...bite))),
  );
  return sequence(
    [[], scarred, wrecked].map((damage) => renderBoss([...model, ...damage])),
    fittings,
  );
}
