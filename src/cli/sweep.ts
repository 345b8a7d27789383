/** Flies every pilot with every combination of settings, all on the same seeds. */
import { availableParallelism } from "node:os";
import { perTick, range } from "../sim/internal.ts";
import type { Catalogue } from "./catalogue.ts";
import { DEFAULTS } from "./conditions.ts";
import { UsageError } from "./errors.ts";
import { writeOutput } from "./files.ts";
import { createFlyer, type Result, type Task } from "./flyer.ts";
import { openPool, type Pool } from "./pool.ts";
import { printWarnings } from "./print.ts";
import { createProgress } from "./progress.ts";
import { type Report, reportOf } from "./report.ts";
import type { SimValues } from "./sim-flags.ts";
import type { Choice, SubjectFile } from "./subjects.ts";
import type { Setting } from "./tune.ts";

/** What `sim` was asked to fly. */
export interface Order {
  values: SimValues;
  catalogue: Catalogue;
  choice: Choice;
  file?: SubjectFile;
  /** The module of `--with`, as built. */
  script?: string;
  pilots: string[];
  runs: number;
}

export interface Sweeper {
  /** Gives a report for each pilot and combination. The first run takes `seed`. */
  sweep(combinations: Setting[][], seed: number): Promise<Report[]>;
  /** Ends the workers, and prints any warnings. */
  close(): Promise<void>;
}

/** Fewer flights of one wave than this are over before the workers would have started. */
const FEWEST_WAVES_FOR_POOL = 20;

export function createSweeper({ values, catalogue, choice, file, script, pilots, runs }: Order): Sweeper {
  const { level = DEFAULTS.level, plane = DEFAULTS.plane } = values;
  const flyer = createFlyer(choice, catalogue, values);
  const progress = createProgress(process.stderr);
  let pool: Pool | undefined;
  let warnings: string[] = [];
  let plot = choice.pattern ? undefined : values.plot;

  function threadsFor(tasks: number): number {
    const isQuick = choice.isWave && tasks < FEWEST_WAVES_FOR_POOL;
    return Math.min(tasks, values.jobs ?? (isQuick ? 1 : availableParallelism()));
  }

  function checked(result: Result): Exclude<Result, { fault: string }> {
    if ("fault" in result) throw new UsageError(result.fault);
    return result;
  }

  async function flyAll(tasks: Task[]): Promise<ReturnType<typeof checked>[]> {
    const threads = threadsFor(tasks.length);
    if (threads > 1) pool ??= await openPool(threads, { values, file }, script);
    if (!pool) {
      return tasks.map((task, index) =>
        checked(
          flyer(task, ({ scene, stage, tick }) =>
            progress.show(
              () =>
                `Run ${index + 1} of ${tasks.length}: ${scene ? "" : `stage ${stage}, `}${Math.floor(perTick(tick))} s flown`,
            ),
          ),
        ),
      );
    }
    const { fly } = pool;
    let flown = 0;
    return Promise.all(
      tasks.map(async (task) => {
        const result = checked(await fly(task));
        flown++;
        progress.show(() => `${flown} of ${tasks.length} runs flown`);
        return result;
      }),
    );
  }

  return {
    async sweep(combinations, seed): Promise<Report[]> {
      const cells = pilots.flatMap((pilot) => combinations.map((settings) => ({ pilot, settings })));
      const tasks = cells.flatMap((cell) => range(runs).map((run): Task => ({ ...cell, seed: seed + run })));
      if (plot) (tasks[0] as Task).plotTitle = `${choice.name}: ${pilots[0]}, ${level}, seed ${seed}`;
      const results = await flyAll(tasks);
      if (plot) writeOutput("--plot", plot, results[0]?.plot ?? "");
      plot = undefined;
      if (warnings.length === 0) warnings = results.find((each) => each.warnings.length > 0)?.warnings ?? [];
      return cells.map(({ pilot, settings }, cell) =>
        reportOf(
          {
            subject: choice.name,
            pilot,
            level,
            plane,
            ...(settings.length > 0 && { tune: settings[0], settings }),
          },
          results.slice(cell * runs, (cell + 1) * runs).map(({ run }) => run),
        ),
      );
    },

    async close(): Promise<void> {
      progress.clear();
      printWarnings(warnings);
      await pool?.close();
    },
  };
}
