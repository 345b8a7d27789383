/** One thread of `sim`. Kinds and pilots hold functions, which cannot be posted, so it builds its own. */
import { moduleOf } from "../pilots/module.ts";
import { catalogueOf } from "./catalogue.ts";
import { createFlyer, type Flyer, type Result, type Task } from "./flyer.ts";
import type { SimValues } from "./sim-flags.ts";
import { chooseSubject, type SubjectFile } from "./subjects.ts";

/** All that the command was given. It is the same for every task of one pool. */
export interface Job {
  values: SimValues;
  file?: SubjectFile;
  moduleUrl?: string;
}

let flyer: Flyer | undefined;

export default async function flyTask({ job, task }: { job: Job; task: Task }): Promise<Result> {
  if (!flyer) {
    const { values, file, moduleUrl } = job;
    const catalogue = catalogueOf(moduleUrl ? moduleOf(await import(moduleUrl)) : undefined);
    flyer = createFlyer(chooseSubject(values, catalogue, file), catalogue, values);
  }
  return flyer(task);
}
