/** The rival's plane is a fox: a red coat, black stockings, pricked ears, a white muzzle and white tips to its tails. */
import { canopy, inked, lamp, type Model, paint, pit, round, shade, slab, wing } from "../kit/layers.ts";
import { type Art, banks, pair, sequence, TURN } from "../kit/poses.ts";
import { render } from "../kit/render.ts";
import { blade, oval, polygon, rect, rod } from "../kit/shapes.ts";
import type { Ramp } from "../palette.ts";
import { seams } from "./details.ts";

const FOX: Model = [
  // Tails
  wing("orange", blade([4, -9], [13, -25], 3.4, 1.5)),
  paint("steel", polygon("5,-22 15,-17 17,-27 8,-28"), 2),
  // Wings, swept forward, with a gun at each tip
  round("steel", rod(23, 2, 23, 15, 1.1, 0.6)),
  wing("red", polygon("0,-13 9,-12 17,-7 24,1 24,10 17,3 9,1 0,6")),
  paint("orange", polygon("7,-8 15,-4 21,3 21,8 17,4 7,3")),
  paint("iron", polygon("21,-4 26,0 26,11 21,8"), -1),
  paint("steel", polygon("17,-9 19,-7 19,6 17,4"), 2),
  lamp("gold", rod(8, 1, 15, 2.4), 4),
  seams([12, -10, 12, -3]),
  lamp("glass", rect(23, 4, 23, 5), 4),
  // Engines
  ...inked(round("iron", rod(6, -13, 6, 0, 2, 2.5))),
  paint("gold", rect(3, -11, 9, -10)),
  pit("gold", oval(6, 2, 2, 1.3)),
  // Ears
  slab("orange", polygon("2,8 12,7 9,12 2,15"), 2),
  paint("iron", polygon("9,5 14,5 9,14"), -1),
  // Body
  ...inked(round("orange", oval(0, 3, 3.9, 20))),
  paint("red", polygon("0,-18 2,-12 1,0 0,2")),
  paint("steel", polygon("0,17 5,11 5,21 0,21"), 2),
  lamp("iron", rect(0, 22, 1, 23), 1),
  shade(oval(0, 7, 2.9, 6), -3),
  canopy(7, 2.1, 5),
];

/** Overlord's copy has no coat, and its eye where the pilot sat. */
const BARE: Partial<Record<Ramp, Ramp>> = { orange: "steel", red: "steel", gold: "red", glass: "fire" };
const COPY = FOX.map((layer) => ({
  ...layer,
  ramp: layer.ramp && (BARE[layer.ramp] ?? layer.ramp),
  // Unpolished steel is the colour of ice.
  tone: layer.tone + (layer.kind === "solid" ? 1 : 0),
}));

const FITTINGS = { exhausts: pair(6, -16) };

export const RIVAL: Record<string, Art> = {
  rival: banks(5, FOX, FITTINGS),
  mimic: banks(3, COPY, FITTINGS),
  // On the player's side she flies nose up, with the squadron's blue on her wings.
  ally: sequence([render([...FOX, paint("blue", polygon("10,-14 17,-9 17,4 10,2"), 1)], { turn: TURN / 2 })]),
};
