/** Whether any pair of modules scores far more than the bare plane, where lives run out. */
import { createPilot } from "../../src/pilots/index.ts";
import {
  createWorld,
  type Loadout,
  MODULE_RULES,
  PLANE_RULES,
  PLANES,
  STAGES,
} from "../../src/sim/internal.ts";
import { flyOut } from "./runs.ts";
import type { Section } from "./section.ts";
import { mean, meanWithin } from "./statistics.ts";
import { table } from "./tables.ts";

const MOST_GAIN = 1.4;

/** Each plane's best pair in a screen of them all, and two that suit Needle. docs/balance.md gives the method. */
const PAIRS: Loadout[] = [
  { plane: "kestrel", modules: ["tailgun", "escort"] },
  { plane: "needle", modules: ["magnet", "failsafe"] },
  { plane: "needle", modules: ["shotgun", "failsafe"] },
  { plane: "needle", modules: ["overdrive", "capacitor"] },
  { plane: "bison", modules: ["tailgun", "escort"] },
  { plane: "swift", modules: ["armour", "failsafe"] },
  { plane: "manta", modules: ["tailgun", "escort"] },
  { plane: "hydra", modules: ["shotgun", "failsafe"] },
];

/** In thousands. */
function scoreWith(loadout: Loadout, seed: number): number {
  const stage = 1 + (seed % STAGES.length);
  const world = createWorld({ mode: "mission", level: "hard", adaptive: false, seed, stage, ...loadout });
  return flyOut(world, createPilot("regular", seed)).score / 1000;
}

/** The scores of each of `PLANES` with no module, and of each of `PAIRS`. */
interface Sample {
  bare: number[];
  fitted: number[];
}

export const pairs: Section<Sample> = {
  name: "pairs",
  measure: (seed) => ({
    bare: PLANES.map((plane) => scoreWith({ plane, modules: [] }, seed)),
    fitted: PAIRS.map((pair) => scoreWith(pair, seed)),
  }),
  report(samples) {
    const results = PAIRS.map(({ plane, modules }, index) => {
      const bare = samples.flatMap((sample) => sample.bare[PLANES.indexOf(plane)] ?? []);
      const fitted = samples.flatMap((sample) => sample.fitted[index] ?? []);
      const gain = mean(fitted) / mean(bare);
      const names = modules.map((module) => MODULE_RULES[module].title).join(" and ");
      const scores = [meanWithin(bare, 0), meanWithin(fitted, 0)];
      return { gain, cells: [PLANE_RULES[plane].title, names, ...scores, gain.toFixed(2)] };
    });
    const most = Math.max(...results.map(({ gain }) => gain));
    const rows = results.map(({ cells }) => cells);
    return {
      tables: [table(["Plane", "Pair", "Bare, in thousands", "With the pair", "Times the bare plane"], rows)],
      aims: [
        {
          aim: `No pair scores over ${MOST_GAIN} times the bare plane`,
          found: `${most.toFixed(2)} at most, of ${PAIRS.length} pairs`,
          met: most <= MOST_GAIN,
        },
      ],
    };
  },
};
