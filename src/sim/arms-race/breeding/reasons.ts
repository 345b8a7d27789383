/** What the card between rounds says. A reason is given only if the player has the habit, and breeding has brought more of its answer. */
import { best, sum } from "../../math/lists.ts";
import { sideOfEntry } from "./budget.ts";
import { HABITS, type Habit, placesIn } from "./flying.ts";
import type { Design, Genes } from "./genes.ts";
import { MINDS } from "./parts.ts";

interface ReasonDefinition {
  text: string;
  /** The habit that it states, and whether a design is the answer that it states. */
  habit?: Habit;
  answers?(genes: Genes): boolean;
}

const isAimed = ({ aim }: Genes): boolean => aim !== "straight";
const keepsToDepth = ({ mind }: Genes): boolean => MINDS[mind].holdsDepth;

// Translators: The player's habit, and then how the enemy planes that are shown were bred to answer it.
const BY_NAME = {
  untried: { text: "Stars buy upgrades. Whatever hurts you, they breed more of." },
  unseen: { text: "They learnt nothing from that round." },
  closest: { text: "They bred from whatever pressed you hardest. These lead now." },

  fromLeft: {
    text: "You hug the left. These come from there.",
    habit: "left",
    answers: (genes) => sideOfEntry(genes) < 0,
  },
  fromRight: {
    text: "You hug the right. These come from there.",
    habit: "right",
    answers: (genes) => sideOfEntry(genes) > 0,
  },
  acrossToLeft: {
    text: "You hug the left. These shoot from the right, out of your sights.",
    habit: "left",
    answers: (genes) => genes.lane > 5 && sideOfEntry(genes) > 0 && isAimed(genes),
  },
  acrossToRight: {
    text: "You hug the right. These shoot from the left, out of your sights.",
    habit: "right",
    answers: (genes) => genes.lane < 3 && sideOfEntry(genes) < 0 && isAimed(genes),
  },
  downMiddle: {
    text: "You hold the middle. These fire straight down it.",
    habit: "middle",
    answers: (genes) => Math.abs(genes.lane - 4) <= 1 && !isAimed(genes) && genes.gun !== "ring",
  },
  fromFlanks: {
    text: "You hold the middle. These shoot in from the edges.",
    habit: "middle",
    answers: (genes) => Math.abs(genes.lane - 4) >= 2 && isAimed(genes),
  },
  fromBehind: {
    text: "You stay low. These come up from behind.",
    habit: "low",
    answers: ({ entry }) => entry === "behind",
  },
  closeIn: {
    text: "You stay low. These come down to fire from close.",
    habit: "low",
    answers: (genes) => keepsToDepth(genes) && genes.depth >= 180,
  },
  rain: {
    text: "You stay low. These fill the sky above you with falling fire.",
    habit: "low",
    answers: (genes) => !isAimed(genes) && genes.gun !== "ring",
  },
  cutAcross: {
    text: "You fly high. These cut in from the side.",
    habit: "high",
    answers: ({ entry }) => entry === "side",
  },
  overhead: {
    text: "You fly high. These sit just above you.",
    habit: "high",
    answers: (genes) => keepsToDepth(genes) && genes.depth <= 140,
  },
  allRound: {
    text: "You fly high, among them. These fire all round.",
    habit: "high",
    answers: ({ gun }) => gun === "ring",
  },
  aimStraight: {
    text: "You keep to one spot. These aim right at it.",
    habit: "still",
    answers: isAimed,
  },
  ram: {
    text: "You keep to one spot. These ram.",
    habit: "still",
    answers: ({ mind }) => mind === "rammer" || mind === "lancer",
  },
  aimAhead: {
    text: "You never stop. These aim ahead of you.",
    habit: "restless",
    answers: ({ aim }) => aim === "leading",
  },
  curtain: {
    text: "You never stop. These hang a curtain for you to fly into.",
    habit: "restless",
    answers: (genes) => keepsToDepth(genes) && !isAimed(genes) && genes.gun !== "ring",
  },
} satisfies Record<string, ReasonDefinition>;

export type Reason = keyof typeof BY_NAME;

export const REASONS: Record<Reason, ReasonDefinition> = BY_NAME;

export const REASON_NAMES = Object.keys(REASONS) as Reason[];

/** How much of a population has a trait. The fitter fly more often, so they count for more. */
const weightOf = (population: Design[], has: (genes: Genes) => boolean): number =>
  sum(population.map((design, place) => (has(design) ? 1 / (place + 3) : 0)));

/** The design that a card shows is one of this many fittest, so the player is sure to meet it. */
const LEADERS = 4;

/** The reason whose answer has spread the most from `before` to `after`, and a new design that shows it. */
export function reportOn(
  track: readonly number[],
  before: Design[],
  after: Design[],
): { reason: Reason; design: number } {
  const places = placesIn(track);
  const newLeaders = after.slice(0, LEADERS).filter((design) => !before.includes(design));
  const reports = REASON_NAMES.flatMap((reason) => {
    const { habit, answers } = REASONS[reason];
    const example = habit && answers && HABITS[habit](places) && newLeaders.find(answers);
    if (!example) return [];
    const spread = weightOf(after, answers) - weightOf(before, answers);
    return spread >= 0 ? [{ reason, design: example.id, spread }] : [];
  });
  const { reason, design } = best(reports, ({ spread }) => spread) ?? {
    reason: "closest",
    design: after[0]?.id ?? 0,
  };
  return { reason, design };
}
