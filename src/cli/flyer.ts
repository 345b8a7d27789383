/** Flies one run of `sim`. The command and each of its workers do so with this same code. */
import { createPilot, type Pilot } from "../pilots/index.ts";
import type { World } from "../sim/internal.ts";
import { extendContent } from "../sim/tooling.ts";
import { flightOf } from "../testing/fly.ts";
import { runSubject } from "../testing/run.ts";
import type { Catalogue } from "./catalogue.ts";
import { conditionsOf } from "./conditions.ts";
import { type Run, runOf } from "./report.ts";
import type { SimValues } from "./sim-flags.ts";
import type { Choice } from "./subjects.ts";
import type { Setting } from "./tune.ts";
import { tuned, type Variant } from "./tuned.ts";

export interface Task {
  pilot: string;
  settings: Setting[];
  seed: number;
  /** The flight is to be drawn, under this title. */
  plotTitle?: string;
}

/** A `fault` is a pilot that breaks the rules for pilots. */
export type Result = { run: Run; warnings: string[]; plot?: string } | { fault: string };

export type Flyer = (task: Task, onTick?: (world: World) => void) => Result;

export const variantOf = (
  { subject, kinds = [] }: Choice,
  { content }: Catalogue,
  settings: Setting[],
): Variant => tuned({ subject, content: extendContent(content, kinds, []) }, settings);

export function createFlyer(choice: Choice, catalogue: Catalogue, values: SimValues): Flyer {
  const { seconds, ghost, continues } = values;
  const options = {
    ...conditionsOf(choice, values),
    seconds,
    ghost,
    continues,
    fire: values["no-fire"] ? false : undefined,
  };
  const variants = new Map<string, Variant>();

  return ({ pilot: name, settings, seed, plotTitle }, onTick) => {
    const key = JSON.stringify(settings);
    if (!variants.has(key)) variants.set(key, variantOf(choice, catalogue, settings));
    const { subject, content } = variants.get(key) as Variant;
    try {
      const unwatched = createPilot(name, seed, catalogue.own.pilots);
      const pilot: Pilot = (world) => {
        onTick?.(world);
        return unwatched(world);
      };
      const flight = flightOf(runSubject(subject, { ...options, seed, pilot }, content));
      return { run: runOf(flight), warnings: flight.warnings, plot: plotTitle && flight.plot(plotTitle) };
    } catch (error) {
      // A module has its own copy of the class, so it is known by its name.
      if ((error as Error)?.name !== "PilotError") throw error;
      return { fault: (error as Error).message };
    }
  };
}
