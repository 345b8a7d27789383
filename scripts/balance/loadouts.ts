/** Whether each plane and module is a way to play, rather than a way to be stronger. */
import { createPilot } from "../../src/pilots/index.ts";
import {
  best,
  createWorld,
  MODULE_RULES,
  MODULES,
  PLANE_RULES,
  PLANES,
  perTick,
  STAGES,
  type WorldOptions,
} from "../../src/sim/internal.ts";
import { flyOut } from "./runs.ts";
import type { Section } from "./section.ts";
import { mean, meanWithin } from "./statistics.ts";
import { type Aim, table } from "./tables.ts";

/** They take every pilot to the boss, so that all are measured over the whole stage. */
const SPARE_LIVES = 99;

/** `sign` is 1 where more is better. */
const MEASURES = [
  { name: "score", title: "Score in thousands", sign: 1, digits: 0 },
  { name: "hits", title: "Hits", sign: -1, digits: 1 },
  { name: "deaths", title: "Lives lost", sign: -1, digits: 2 },
  { name: "kills", title: "Kills", sign: 1, digits: 0 },
  { name: "bossSeconds", title: "Seconds at the boss", sign: -1, digits: 0 },
] as const;

type Flight = Record<(typeof MEASURES)[number]["name"], number>;
type Loadout = { title: string } & Pick<WorldOptions, "plane" | "modules">;

const LOADOUTS: Loadout[] = [
  ...PLANES.map((plane) => ({ title: PLANE_RULES[plane].title, plane })),
  ...MODULES.map((module) => ({ title: `with ${MODULE_RULES[module].title}`, modules: [module] })),
];

function fly({ plane = "kestrel", modules = [] }: Loadout, seed: number): Flight {
  const stage = 1 + (seed % STAGES.length);
  const world = createWorld({
    mode: "mission",
    level: "normal",
    adaptive: false,
    seed,
    stage,
    plane,
    modules,
  });
  world.player.lives += SPARE_LIVES;
  let bossTicks = 0;
  const { score, hits } = flyOut(world, createPilot("regular", seed), ({ bossId }) => {
    if (bossId !== null) bossTicks++;
  });
  const { deaths, kills } = world.tally;
  return { score: score / 1000, hits, deaths, kills, bossSeconds: perTick(bossTicks) };
}

type Row = Loadout & { flights: Flight[] };

function aimFor(kind: string, rows: Row[]): Aim {
  const leaders = MEASURES.map(
    ({ name, sign }) =>
      best(rows, ({ flights }) => sign * mean(flights.map((flight) => flight[name])))?.title,
  );
  return {
    aim: `No ${kind} is best at everything`,
    found: MEASURES.map(({ title }, index) => `${title}: ${leaders[index]}`).join("; "),
    met: new Set(leaders).size > 1,
  };
}

export const loadouts: Section<Flight[]> = {
  name: "loadouts",
  measure: (seed) => LOADOUTS.map((loadout) => fly(loadout, seed)),
  report(samples) {
    const rows = LOADOUTS.map((loadout, index) => ({
      ...loadout,
      flights: samples.flatMap((sample) => sample[index] ?? []),
    }));
    const cellsOf = ({ title, flights }: Row): string[] => [
      title,
      ...MEASURES.map(({ name, digits }) =>
        meanWithin(
          flights.map((flight) => flight[name]),
          digits,
        ),
      ),
    ];
    return {
      tables: [table(["Plane, or Kestrel", ...MEASURES.map(({ title }) => title)], rows.map(cellsOf))],
      aims: [aimFor("plane", rows.slice(0, PLANES.length)), aimFor("module", rows.slice(PLANES.length))],
    };
  },
};
