/** Every design of a round has the same budget. What it does not spend on planes and where they fly, it spends on its rate of fire. */
import { LANES } from "../../field.ts";
import { clamp } from "../../math/scalar.ts";
import type { Squadron } from "../../waves/wave.ts";
import type { World } from "../../world.ts";
import { termsOf } from "../alerts.ts";
import type { Genes } from "./genes.ts";
import { kindNameOf } from "./kinds.ts";
import { AIM_COST, ENTRY_COST, GUNS, MINDS } from "./parts.ts";

/** What a round gives each design: points to spend, and the grade of its armour. */
export interface Allowance {
  budget: number;
  armour: number;
}

const BUDGET = { first: 48, step: 7 };
/** What multiplies the costs of a squadron that holds a height. The lower it is, the less time its fire leaves. */
const DEPTH_COST = { atTop: 0.6, aPixel: 0.003 };
/** Planes may take this share of the budget, so that every design has something to fire. */
const MOST_ON_PLANES = 0.7;
/** The seconds between volleys are kept within these. */
const DELAY = { shortest: 0.45, longest: 10, deviation: 0.2 };
/** Hard and ace give a larger budget, and easy a smaller. */
const LEVEL_BUDGET = { easy: 0.62, normal: 1, hard: 1.2, ace: 1.4 };

export function allowanceOf(world: Pick<World, "race" | "level" | "stage">, round = world.stage): Allowance {
  const { budget, armour, headStart } = termsOf(world);
  const base = BUDGET.first + BUDGET.step * (round - 1 + Number(headStart));
  return { budget: base * budget * LEVEL_BUDGET[world.level], armour: round + armour };
}

const hundredths = (value: number): number => Math.round(100 * value) / 100;

/** How many planes a design can afford, and the seconds that each then waits between volleys. */
export function spendingOf(genes: Genes, budget: number): { planes: number; delay: number } {
  const { cost, timeOnTarget, holdsDepth } = MINDS[genes.mind];
  const points =
    budget / ENTRY_COST[genes.entry] / (holdsDepth ? DEPTH_COST.atTop + DEPTH_COST.aPixel * genes.depth : 1);
  const planes = clamp(Math.floor((MOST_ON_PLANES * points) / cost), 1, genes.count);
  const volleyCost = GUNS[genes.gun].cost * AIM_COST[genes.aim] * timeOnTarget;
  const delay = (planes * volleyCost) / Math.max(1, points - planes * cost);
  return { planes, delay: hundredths(clamp(delay, DELAY.shortest, DELAY.longest)) };
}

/** Whether a design comes in on one side of the screen: -1 for the left, 1 for the right, and 0 for the middle or both. */
export const sideOfEntry = ({ formation, entry, lane }: Genes): number => {
  const offCentre = lane - (LANES + 1) / 2;
  if (formation === "pincer") return 0;
  return entry === "side" ? Math.sign(offCentre || -1) : Math.sign(offCentre);
};

export function squadronOf(genes: Genes, { budget, armour }: Allowance): Squadron {
  const { mind, entry, formation, path, lane, depth, pace } = genes;
  const { planes, delay } = spendingOf(genes, budget);
  const { tune, ...orders } = MINDS[mind].orders(depth, pace / 100);
  return {
    at: 0,
    enemy: kindNameOf(genes, armour),
    count: planes,
    formation,
    lane,
    ...(formation === "line" || formation === "vee" ? { spacing: 24 } : { interval: 0.45 }),
    ...(MINDS[mind].states.fly && { path }),
    ...(entry === "side" && { fromSide: depth }),
    ...(entry === "behind" && { behind: true }),
    ...orders,
    tune: { ...tune, meanDelay: delay, deviation: hundredths(DELAY.deviation * delay) },
  };
}
