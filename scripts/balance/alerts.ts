/** Whether the Arms Race is fair: who wins at each alert, whether what is bred can be flown unhurt, and whether looking matters. */
import { createPilot, type PilotName } from "../../src/pilots/index.ts";
import { ALERTS, createWorld, type Level, nemesisOf, PLANES, range, sum } from "../../src/sim/internal.ts";
import { type BlindSearch, blindSearch } from "./blind.ts";
import { flightsOf } from "./bred.ts";
import { flyOut, hitsAMinute, type Outcome, winsOf } from "./runs.ts";
import type { Section } from "./section.ts";
import { mean, percent, shareOf, shareWithin } from "./statistics.ts";
import { table } from "./tables.ts";

const WINS = { first: [0.4, 0.7], last: 0.1 } as const;
const ROUNDS = 5;
/** The oracle flies this many squadrons for each seed, from the family of a nemesis of the last alert, at full threat. */
const SQUADRONS = 4;

const CELLS: { pilot: PilotName; level: Level; alert: number }[] = [
  { pilot: "regular", level: "normal", alert: 1 },
  { pilot: "regular", level: "normal", alert: 4 },
  { pilot: "regular", level: "normal", alert: 7 },
  { pilot: "regular", level: "normal", alert: ALERTS.length },
  { pilot: "novice", level: "easy", alert: 1 },
  { pilot: "novice", level: "normal", alert: 1 },
  { pilot: "expert", level: "normal", alert: ALERTS.length },
];

interface Sample {
  runs: Outcome[];
  /** The times that the oracle was hit, by each squadron. */
  oracle: number[];
  blind: BlindSearch[];
}

function flyOracle(seed: number): number[] {
  const world = createWorld({ seed, mode: "arms-race", level: "normal", alert: ALERTS.length });
  world.player.lives = 99;
  flyOut(world, createPilot("regular", seed));
  const pack = nemesisOf(world);
  const fly = flightsOf(pack, 1);
  return range(SQUADRONS).map((flight) =>
    fly(flight % (pack.waves?.length ?? 1), seed + flight, createPilot("oracle", seed)),
  );
}

/** Of the seconds of waves with an enemy on screen. */
function shareUnderFire(runs: Outcome[]): number {
  const screens = runs.flatMap(({ stages }) => stages).flatMap(({ screens }) => screens);
  return shareOf(screens.filter(({ enemies }) => enemies > 0).map(({ underFire }) => underFire));
}

export const alerts: Section<Sample> = {
  name: "alerts",
  measure: (seed) => ({
    runs: CELLS.map(({ pilot, ...options }) =>
      flyOut(createWorld({ ...options, seed, mode: "arms-race" }), createPilot(pilot, seed)),
    ),
    oracle: flyOracle(seed),
    blind: PLANES.slice(seed - 1, seed).map((plane) => blindSearch(plane, seed, "arms-race", ROUNDS)),
  }),
  report(samples) {
    const cells = CELLS.map((cell, index) => ({
      ...cell,
      runs: samples.map(({ runs }) => runs[index] as Outcome),
    }));
    const rows = cells.map(({ pilot, level, alert, runs }) => [
      ...[pilot, level, String(alert), shareWithin(runs.map(({ won }) => won))],
      ...[
        mean(runs.map(({ stage }) => stage)),
        mean(runs.map(({ minutes }) => minutes)),
        hitsAMinute(runs),
      ].map((value) => value.toFixed(1)),
      percent(shareUnderFire(runs)),
    ]);
    const winsAt = (alert: number): number =>
      winsOf(cells.find((cell) => cell.pilot === "regular" && cell.alert === alert)?.runs ?? []);
    const [first, last] = [winsAt(1), winsAt(ALERTS.length)];
    const oracle = samples.flatMap((sample) => sample.oracle);
    const blind = samples.flatMap((sample) => sample.blind);
    const blindWins = sum(blind.map(({ passes }) => passes));
    return {
      tables: [
        table(
          [
            "Pilot",
            "Level",
            "Alert",
            "Wins",
            "Round reached",
            "Minutes",
            "Hits a minute",
            "Fighting under fire",
          ],
          rows,
        ),
      ],
      aims: [
        {
          aim: `The regular pilot wins ${WINS.first.map(percent).join(" to ")} at the first alert, and under ${percent(WINS.last)} at the last`,
          found: `${percent(first)} and ${percent(last)}`,
          met: first >= WINS.first[0] && first <= WINS.first[1] && last < WINS.last,
        },
        {
          aim: "The oracle flies bred squadrons unhurt",
          found: `${oracle.filter((hits) => hits === 0).length} of ${oracle.length}`,
          met: sum(oracle) === 0,
        },
        {
          aim: "The audit's search finds no blind win, in any plane",
          found: `${blindWins} in ${sum(blind.map(({ flights }) => flights))} flights; the furthest began round ${Math.max(...blind.map(({ furthest }) => furthest))}`,
          met: blindWins === 0,
        },
      ],
    };
  },
};
