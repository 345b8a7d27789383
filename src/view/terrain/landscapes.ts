import type { Landscape } from "../../sim/terrain.ts";
import type { Painter } from "./brush.ts";
import { arctic } from "./landscapes/arctic.ts";
import { canyon } from "./landscapes/canyon.ts";
import { city } from "./landscapes/city.ts";
import { fortress } from "./landscapes/fortress.ts";
import { islands } from "./landscapes/islands.ts";

export const PAINTERS: Record<Landscape, Painter> = { islands, canyon, city, arctic, fortress };
