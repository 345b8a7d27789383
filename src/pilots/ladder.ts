/** A ladder of pilots in each style, weakest first. Each seed draws another pilot from a rung. */
import { between, createRng, lerp, random } from "../sim/internal.ts";
import { humanPilot, type Skill } from "./human.ts";
import type { Pilot } from "./pilot.ts";
import { flincher, planner } from "./styles.ts";

const STYLES = { planner, flincher };
type StyleName = keyof typeof STYLES;

type Range = [least: number, most: number];

interface Rung {
  /** In seconds. */
  reaction: Range;
  attention: Range;
  /** How good its eye and hand are, from 0 to 1. */
  craft: Range;
}

const RUNGS = {
  low: { reaction: [0.4, 0.55], attention: [1, 3], craft: [0, 0.25] },
  middle: { reaction: [0.25, 0.4], attention: [4, 8], craft: [0.35, 0.6] },
  high: { reaction: [0.1, 0.25], attention: [10, 30], craft: [0.75, 1] },
} satisfies Record<string, Rung>;
type RungName = keyof typeof RUNGS;

export type LadderName = `${RungName} ${StyleName}`;

export const RUNG_NAMES = Object.keys(RUNGS) as RungName[];
export const STYLE_NAMES = Object.keys(STYLES) as StyleName[];
export const LADDER = STYLE_NAMES.flatMap((style) =>
  RUNG_NAMES.map((rung): LadderName => `${rung} ${style}`),
);

/** The share of a rung's pilots that never bomb. */
const NEVER_BOMB = 1 / 3;

function drawSkill(rung: RungName, style: StyleName, seed: number): Skill {
  const ranges: Rung = RUNGS[rung];
  const rng = createRng(seed, rung.length, style.length);
  const craft = between(rng, ...ranges.craft);
  return {
    style: STYLES[style],
    reaction: between(rng, ...ranges.reaction),
    attention: Math.round(between(rng, ...ranges.attention)),
    foresight: lerp(0.33, 0.5, craft),
    misjudgement: lerp(7.5, 4.5, craft),
    shake: lerp(5.5, 0, craft),
    speed: lerp(2, 3, craft),
    greed: lerp(70, 240, craft),
    stars: { climb: lerp(12, 84, craft), stray: lerp(10, 60, craft), lead: 2 },
    bombing: random(rng) < NEVER_BOMB ? 0 : lerp(0.3, 12, craft * craft),
  };
}

export function ladderPilot(name: LadderName, seed: number): Pilot {
  const [rung, style] = name.split(" ") as [RungName, StyleName];
  return humanPilot(drawSkill(rung, style, seed), seed);
}
