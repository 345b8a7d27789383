import "./kinds.ts";
import { arctic } from "./stages/arctic.ts";
import { canyon } from "./stages/canyon.ts";
import { city } from "./stages/city.ts";
import { fortress } from "./stages/fortress.ts";
import { islands } from "./stages/islands.ts";
import type { Stage } from "./stages/stage.ts";

export const STAGES: Stage[] = [islands, canyon, city, arctic, fortress];

/** Stages count from 1, and go round again after the last. */
export const stageOf = (stage: number): Stage => STAGES[(stage - 1) % STAGES.length] as Stage;
