/** Receives a `RatingRequest`. Posts its progress at each whole percent, and then the rating. */
import { rateScene } from "../../testing/rate.ts";
import { buildDraft, contentWith, type Draft, NO_BUNDLE } from "../editor/draft.ts";
import { type Scene, worldOf } from "../sandbox/scene.ts";
import { importModule } from "../share/module.ts";

/** Kinds hold functions, which cannot be posted, so the worker builds its own. */
export interface RatingRequest {
  scene: Omit<Scene, "content">;
  draft: Draft;
  moduleUrl?: string;
}

async function rate({ scene, draft, moduleUrl }: RatingRequest): Promise<void> {
  const base = contentWith(moduleUrl ? await importModule(moduleUrl) : NO_BUNDLE);
  const content = contentWith(buildDraft(draft, base), base);
  let sent = 0;
  function report(share: number): void {
    if (share < sent + 0.01) return;
    sent = share;
    postMessage(share);
  }
  postMessage(
    rateScene((flight) => worldOf({ ...scene, content, mortal: false, seed: scene.seed + flight }), report),
  );
}

addEventListener("message", ({ data }: MessageEvent<RatingRequest>) => rate(data).catch(reportError));
