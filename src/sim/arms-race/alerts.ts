/** The ten alert levels. Each keeps the rules of those below it, and adds one. */
import type { World } from "../world.ts";

/** What alerts change. */
export interface AlertTerms {
  /** Multiply what a squadron may cost, and the stars that a draft does. */
  budget: number;
  draftCost: number;
  /** Added to the bred squadrons of each wave, to the grade of their armour, and to the player's lives. */
  squadrons: number;
  armour: number;
  lives: number;
  cards: number;
  /** Whether the fittest line joins every boss, and not only the nemesis. */
  escorts: boolean;
  /** Whether waves bring repairs, shields and bombs. */
  supplies: boolean;
  /** Whether the first round's squadrons have the budget of the second's, and so on. */
  headStart: boolean;
}

interface Alert {
  /** What the player is told. */
  rule: string;
  changes: Partial<AlertTerms>;
}

const FIRST: AlertTerms = {
  budget: 1,
  draftCost: 1,
  squadrons: 0,
  armour: 0,
  lives: 0,
  cards: 3,
  escorts: false,
  supplies: true,
  headStart: false,
};

// Translators: A rule that an alert level adds. "They" are the enemy, and a draft is a choice of upgrade cards.
export const ALERTS: readonly Alert[] = [
  { rule: "They breed between rounds.", changes: {} },
  { rule: "Their fittest line joins every boss.", changes: { escorts: true } },
  { rule: "Their squadrons get a tenth more to spend.", changes: { budget: 1.1 } },
  { rule: "A draft takes more stars.", changes: { draftCost: 1.15 } },
  { rule: "Their armour is thicker.", changes: { armour: 0.25 } },
  { rule: "Waves bring no repairs, shields or bombs.", changes: { supplies: false } },
  { rule: "Their guns are a round ahead.", changes: { headStart: true } },
  { rule: "Every wave has one more bred squadron.", changes: { squadrons: 1 } },
  { rule: "You start with one life fewer.", changes: { lives: -1 } },
  { rule: "A draft has only two cards.", changes: { cards: 2 } },
];

const TERMS = ALERTS.map(
  (_, index): AlertTerms =>
    Object.assign({}, FIRST, ...ALERTS.slice(0, index + 1).map(({ changes }) => changes)),
);

export const termsOf = ({ race }: Pick<World, "race">): AlertTerms =>
  TERMS[(race?.alert ?? 1) - 1] as AlertTerms;
