/** Receives a `RatingRequest`, and posts each change to its assessment, or else `{ trouble }`. */
import type { Setup } from "../../testing/plan.ts";
import { buildDraft, contentWith, type Draft, NO_BUNDLE } from "../editor/draft.ts";
import { importModule } from "../share/module.ts";
import { assess } from "./assessment.ts";

/** Kinds and pilots hold functions, which cannot be posted, so the worker builds its own. */
export interface RatingRequest {
  setup: Setup;
  draft: Draft;
  moduleUrl?: string;
}

async function rate({ setup, draft, moduleUrl }: RatingRequest): Promise<void> {
  const module = moduleUrl ? await importModule(moduleUrl) : undefined;
  const base = contentWith(module ?? NO_BUNDLE);
  assess(setup, contentWith(buildDraft(draft, base), base), module?.pilots ?? [], (change) =>
    postMessage(change),
  );
}

addEventListener("message", ({ data }: MessageEvent<RatingRequest>) =>
  rate(data).catch((error: Error) => postMessage({ trouble: error.message })),
);
