/** Whether any upgrade is always right or never right. Each seed is a situation, which is flown once with each card. */
import { marginOf } from "../../src/cli/statistics.ts";
import type { Pilot } from "../../src/pilots/index.ts";
import { MANNER_NAMES, mannerPilot } from "../../src/pilots/manners.ts";
import {
  best,
  createRng,
  pick,
  range,
  UPGRADE_RULES,
  UPGRADES,
  type Upgrade,
} from "../../src/sim/internal.ts";
import { drafting, flyRound, type Round } from "./builds.ts";
import type { Section } from "./section.ts";
import { mean, percent } from "./statistics.ts";
import { table } from "./tables.ts";

const ROUNDS = [2, 3, 4];
/** A card is taken twice, as one pick is lost in the luck of a round. The plane holds so many others for each round behind it. */
const PICKS = 2;
/** What a hit is reckoned to cost, in seconds of fighting. */
const HIT_SECONDS = 5;
/** A card that is the best of three more often than this is always right. By chance it would be a third of the time. */
const ALWAYS = 2 / 3;

/** `sign` is 1 where more is better. */
const MEASURES: { title: string; sign: number; of(round: Round): number }[] = [
  { title: "Enemies' time on screen", sign: -1, of: ({ enemySeconds }) => enemySeconds },
  { title: "Boss's time", sign: -1, of: ({ boss }) => boss.seconds },
  { title: "Hits", sign: -1, of: ({ hits }) => hits },
  { title: "Stars", sign: 1, of: ({ stars }) => stars },
];

interface Situation {
  without: Round;
  with: Record<Upgrade, Round>;
}

/** So many enemies are worth a spare bomb. */
const CROWD = 8;

/** The regular pilot as it is, or keeping to one style. It keeps one bomb for trouble, and spends the rest. */
function pilotFor(seed: number): Pilot {
  const manner = MANNER_NAMES[seed % (MANNER_NAMES.length + 1)];
  const pilot = manner ? mannerPilot(() => manner, seed) : drafting(seed);
  return (world) => {
    const { player, enemies, bossId, bullets } = world;
    const input = pilot(world);
    const isWorthIt = enemies.length >= CROWD || (bossId !== null && bullets.length >= CROWD);
    return { ...input, bomb: input.bomb || (player.bombs > 1 && isWorthIt) };
  };
}

function measure(seed: number): Situation {
  const rng = createRng(seed);
  const round = pick(rng, ROUNDS);
  const held = range(PICKS * (round - 1)).map(() => pick(rng, UPGRADES));
  const fly = (cards: Upgrade[]): Round => flyRound(seed, round, [...held, ...cards], pilotFor(seed));
  const flights = UPGRADES.map((name) => [name, fly(range(PICKS).map(() => name))]);
  return { without: fly([]), with: Object.fromEntries(flights) };
}

const costOf = ({ waves, boss, hits }: Round): number => waves.seconds + boss.seconds + HIT_SECONDS * hits;

/** How often a flight would have cost less than those with both of two other cards, over all pairs of them. */
function bestOfThree(situations: Situation[], name?: Upgrade): number {
  const others = UPGRADES.filter((each) => each !== name);
  return mean(
    situations.map((situation) => {
      const cost = costOf(name ? situation.with[name] : situation.without);
      const beaten = others.filter((other) => costOf(situation.with[other]) > cost).length;
      return (beaten * (beaten - 1)) / (others.length * (others.length - 1));
    }),
  );
}

/** What a card changes, as a share of the figure without it, and whether that is a gain beyond its 95% interval. */
const changesBy = (situations: Situation[], name: Upgrade): { share: number; isGain: boolean }[] =>
  MEASURES.map(({ of, sign }) => {
    const changes = situations.map((situation) => of(situation.with[name]) - of(situation.without));
    const share = mean(changes) / mean(situations.map(({ without }) => of(without)));
    return { share, isGain: sign * mean(changes) > marginOf(changes) };
  });

export const cards: Section<Situation> = {
  name: "cards",
  measure,
  report(situations) {
    const rows = UPGRADES.map((name) => ({
      title: UPGRADE_RULES[name].title,
      right: bestOfThree(situations, name),
      changes: changesBy(situations, name),
    }));
    const cellOf = ({ share, isGain }: { share: number; isGain: boolean }): string => {
      const text = `${share > 0 ? "+" : ""}${percent(share)}`;
      return isGain ? `**${text}**` : text;
    };
    const top = best(rows, ({ right }) => right) as (typeof rows)[number];
    const useless = rows.filter(({ changes }) => !changes.some(({ isGain }) => isGain));
    return {
      tables: [
        table(
          ["Card", "Best of three", ...MEASURES.map(({ title }) => title)],
          [
            ["No card", percent(bestOfThree(situations)), ...MEASURES.map(() => "")],
            ...rows.map(({ title, right, changes }) => [title, percent(right), ...changes.map(cellOf)]),
          ],
        ),
      ],
      aims: [
        {
          aim: "No card is the best of three over two thirds of the time",
          found: `${top.title}, ${percent(top.right)}`,
          met: top.right <= ALWAYS,
        },
        {
          aim: "Every card makes a clear gain of some kind",
          found:
            useless.length > 0 ? `Not ${useless.map(({ title }) => title).join(", ")}` : `All ${rows.length}`,
          met: useless.length === 0,
        },
      ],
    };
  },
};
