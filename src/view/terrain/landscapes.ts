import type { Landscape } from "../../sim/names.ts";
import type { Painter } from "./brush.ts";
import { islands } from "./landscapes/islands.ts";

export const PAINTERS: Record<Landscape, Painter> = {
  islands,
  canyon: islands,
  city: islands,
  arctic: islands,
  fortress: islands,
};
