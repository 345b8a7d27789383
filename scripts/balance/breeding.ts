/** Whether the Arms Race's enemy learns the player, and whether what it says of that is true. */
import { MANNER_NAMES, type Manner, mannerPilot } from "../../src/pilots/manners.ts";
import {
  createWorld,
  distance,
  HEIGHT,
  nemesisOf,
  type Point,
  range,
  step,
  sum,
  TICKS_PER_SECOND,
  WIDTH,
  type World,
} from "../../src/sim/internal.ts";
import { type Pack, REASONS } from "../../src/sim/tooling.ts";
import { flightsOf } from "./bred.ts";
import type { Section } from "./section.ts";
import { mean, meanWithin, percent, shareOf } from "./statistics.ts";
import { table } from "./tables.ts";

const LEAST_EDGE = 1.3;
/** With selection off, an edge that is within this of 1 is gone. */
const NO_EDGE = 0.1;
const LEAST_TRUE = 0.9;
const LAST_ROUND = 5;
/** Every nemesis meets every style this many times, at this threat, which is also that of the runs. */
const FLIGHTS = 6;
const THREAT = 0.3;

const most = (places: Point[], holds: (place: Point) => boolean): boolean =>
  shareOf(places.map(holds)) >= 2 / 3;

/** What an onlooker would mean by each habit. It goes by every tick, and uses nothing of the enemy's own record. */
const IS_TRUE: Record<string, (places: Point[]) => boolean> = {
  left: (places) => most(places, ({ x }) => x < WIDTH / 2),
  right: (places) => most(places, ({ x }) => x > WIDTH / 2),
  middle: (places) => most(places, ({ x }) => x > WIDTH / 3 && x < (2 * WIDTH) / 3),
  low: (places) => most(places, ({ y }) => y > (3 * HEIGHT) / 4),
  high: (places) => most(places, ({ y }) => y < (2 * HEIGHT) / 3),
  still(places) {
    const middle = { x: mean(places.map(({ x }) => x)), y: mean(places.map(({ y }) => y)) };
    return most(places, (place) => distance(place, middle) < WIDTH / 8);
  },
  restless: (places) =>
    TICKS_PER_SECOND * mean(places.slice(1).map(({ x }, index) => Math.abs(x - (places[index] as Point).x))) >
    WIDTH / 4,
};

interface Race {
  nemesis: Pack;
  /** In the waves of every round after the first, which is before any breeding. */
  hits: number;
  /** For each card: whether the habit that it states is true, or null if it states none. */
  cards: (boolean | null)[];
}

/** Flies to the last boss, with lives to spare. The threat is fixed, so that only breeding answers the pilot. */
function race(seed: number, mannerIn: (world: World) => Manner, selection = true): Race {
  const world = createWorld({
    seed,
    mode: "arms-race",
    level: "normal",
    adaptive: false,
    threat: THREAT,
    debug: { selection },
  });
  world.player.lives = 99;
  const pilot = mannerPilot(mannerIn, seed);
  const cards: Race["cards"] = [];
  let places: Point[] = [];
  let hits = 0;
  while (world.stage < LAST_ROUND || world.progress.phase !== "warning") {
    step(world, pilot(world));
    const { progress, events, enemies, player, stage } = world;
    if (progress.phase === "waves" && enemies.length > 0) places.push({ x: player.x, y: player.y });
    for (const { type } of events) {
      if (type === "struck" && stage > 1 && progress.phase === "waves") hits++;
      if (type !== "stageStart" || stage === 1) continue;
      const { habit } = REASONS[world.race?.report.reason ?? "untried"];
      cards.push(habit ? (IS_TRUE[habit]?.(places) ?? false) : null);
      places = [];
    }
  }
  return { nemesis: nemesisOf(world), hits, cards };
}

/** By the style that it was bred against, then the style that meets it. */
type HitTable = number[][];

const hitTable = (races: Race[], seed: number): HitTable =>
  races.map(({ nemesis }) => {
    const fly = flightsOf(nemesis, THREAT);
    return MANNER_NAMES.map((manner) =>
      mean(
        range(FLIGHTS).map((flight) =>
          fly(
            0,
            seed * FLIGHTS + flight,
            mannerPilot(() => manner, seed + flight),
          ),
        ),
      ),
    );
  });

interface Sample {
  selected: HitTable;
  unselected: HitTable;
  /** The mean hits of the pilots that keep one style, and of those that go round all of them. */
  steady: number;
  changing: number;
  cards: Race["cards"];
}

/** The hits that a style takes from its own nemeses, and from those of the other styles. */
function hitsOn(tables: HitTable[], style: number): { own: number; others: number } {
  const from = (isOwn: boolean): number =>
    mean(
      tables.flatMap((rows) =>
        rows.filter((_, bred) => (bred === style) === isOwn).map((row) => row[style] as number),
      ),
    );
  return { own: from(true), others: from(false) };
}

function edgeOverall(tables: HitTable[]): number {
  const styles = MANNER_NAMES.map((_, style) => hitsOn(tables, style));
  return sum(styles.map(({ own }) => own)) / sum(styles.map(({ others }) => others));
}

export const breeding: Section<Sample> = {
  name: "breeding",
  measure(seed) {
    // With one seed for all styles, breeding by lot would give them all one nemesis, and prove nothing.
    const seedOf = (style: number): number => seed * MANNER_NAMES.length + style;
    const steady = MANNER_NAMES.map((manner, style) => race(seedOf(style), () => manner));
    const unselected = MANNER_NAMES.map((manner, style) => race(seedOf(style), () => manner, false));
    // Each starts at another style, so between them they fly every style in every round, as the steady pilots do.
    const changing = MANNER_NAMES.map((_, first) =>
      race(seedOf(first), ({ stage }) => MANNER_NAMES[(first + stage) % MANNER_NAMES.length] as Manner),
    );
    return {
      selected: hitTable(steady, seed),
      unselected: hitTable(unselected, seed),
      steady: mean(steady.map(({ hits }) => hits)),
      changing: mean(changing.map(({ hits }) => hits)),
      cards: [...steady, ...changing].flatMap(({ cards }) => cards),
    };
  },
  report(samples) {
    const selected = samples.map((sample) => sample.selected);
    const unselected = samples.map((sample) => sample.unselected);
    const styles = MANNER_NAMES.map((manner, style) => {
      const [on, off] = [hitsOn(selected, style), hitsOn(unselected, style)];
      return { manner, ...on, edge: on.own / on.others, edgeOff: off.own / off.others };
    });
    const rows = styles.map(({ manner, own, others, edge, edgeOff }) => [
      manner,
      ...[own, others, edge, edgeOff].map((value) => value.toFixed(2)),
    ]);
    const edges = styles.map(({ edge }) => edge);
    const edgeOff = edgeOverall(unselected);
    const steady = samples.map((sample) => sample.steady);
    const changing = samples.map((sample) => sample.changing);
    const cards = samples.flatMap((sample) => sample.cards);
    const stated = cards.filter((card) => card !== null);
    const shareTrue = shareOf(stated);
    return {
      tables: [
        table(
          ["Style", "Hits from its own nemesis", "From the others'", "Ratio", "Ratio with selection off"],
          rows,
        ),
      ],
      aims: [
        {
          aim: `A nemesis hits the style that it was bred against at least ${LEAST_EDGE} times as often as another does`,
          found: `${Math.min(...edges).toFixed(2)} to ${Math.max(...edges).toFixed(2)}`,
          met: edges.every((edge) => edge >= LEAST_EDGE),
        },
        {
          aim: "With selection off, the effect is gone",
          found: `${edgeOff.toFixed(2)} over all styles, against ${edgeOverall(selected).toFixed(2)} with it on`,
          met: Math.abs(edgeOff - 1) <= NO_EDGE,
        },
        {
          aim: "A pilot that changes style each round is struck less",
          found: `${meanWithin(changing, 1)} against ${meanWithin(steady, 1)}, in the waves of rounds 2 to ${LAST_ROUND}`,
          met: mean(changing) < mean(steady),
        },
        {
          aim: `At least ${percent(LEAST_TRUE)} of the cards' reasons are true of the pilot`,
          found: `${percent(shareTrue)} of ${stated.length}; ${percent(1 - stated.length / cards.length)} of cards state no habit`,
          met: shareTrue >= LEAST_TRUE,
        },
      ],
    };
  },
};
