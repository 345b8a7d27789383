import { draw } from "../kit/picture.ts";
import { type Art, sequence } from "../kit/poses.ts";
import { WHITE } from "../palette.ts";

export const HUD: Record<string, Art> = {
  pixel: sequence([draw({ left: -2, top: -2, right: 1, bottom: 1 }, () => WHITE)]),
};
