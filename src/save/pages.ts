/**
 * A suspended run's inputs and track grow with every tick. Each full page of them has a key of its own in `localStorage`,
 * and the save's entry only names it. So a save late in a run writes little more than an early one.
 */
import * as v from "valibot";
import { checksum, range } from "../sim/internal.ts";
import { SAVE_KEY } from "./key.ts";
import type { Save, SuspendedRun } from "./save.ts";

export const PAGE_KEY = `${SAVE_KEY}.page.`;
const PAGE_LENGTH = 8192;

/** The name of each page, by its text. */
export type Pages = Map<string, string>;

/** In the entry, a run's `inputs` and `path` hold only what comes after their pages. */
const PagedRun = v.looseObject({
  pages: v.object({ inputs: v.array(v.string()), path: v.array(v.string()) }),
  replay: v.looseObject({ inputs: v.string(), ghost: v.looseObject({ path: v.string() }) }),
});

/** The entry's text, and the pages that it names. Those that are `known` need no new name. */
export function cutPages(save: Save, known: Pages): { text: string; pages: Pages } {
  const pages: Pages = new Map();

  function cut(text: string): [names: string[], rest: string] {
    const names = range(Math.floor(text.length / PAGE_LENGTH)).map((index) => {
      const page = text.slice(index * PAGE_LENGTH, (index + 1) * PAGE_LENGTH);
      const name = known.get(page) ?? checksum(page);
      pages.set(page, name);
      return name;
    });
    return [names, text.slice(names.length * PAGE_LENGTH)];
  }

  function paged({ replay, ...run }: SuspendedRun): unknown {
    if (!replay) return { ...run, replay };
    const [inputPages, inputs] = cut(replay.inputs);
    const [pathPages, path] = cut(replay.ghost.path);
    return {
      ...run,
      replay: { ...replay, inputs, ghost: { ...replay.ghost, path } },
      pages: { inputs: inputPages, path: pathPages },
    };
  }

  return { text: JSON.stringify({ ...save, runs: save.runs.map(paged) }), pages };
}

/** Puts a stored run's pages back in it, and notes them in `found`. If one is lost or damaged, the run has no replay. */
export function joinPages(
  run: unknown,
  readPage: (name: string) => string | null,
  found: Pages,
): { run: unknown; isWhole: boolean } {
  if (!v.is(PagedRun, run)) return { run, isWhole: true };
  let isWhole = true;

  function join(names: string[], rest: string): string {
    const texts = names.map((name) => {
      const page = readPage(name) ?? "";
      if (checksum(page) === name) found.set(page, name);
      else isWhole = false;
      return page;
    });
    return texts.join("") + rest;
  }

  const { pages, replay } = run;
  const inputs = join(pages.inputs, replay.inputs);
  const path = join(pages.path, replay.ghost.path);
  const joined = { ...replay, inputs, ghost: { ...replay.ghost, path } };
  return { run: { ...run, replay: isWhole ? joined : null }, isWhole };
}
