import { type Signal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { msg } from "../../i18n/index.ts";
import type { Content } from "../../sim/internal.ts";
import type { Setup } from "../../testing/plan.ts";
import type { LabContext } from "../context.ts";
import type { Assessment } from "./assessment.ts";
import type { RatingRequest } from "./rating-worker.ts";
import workerUrl from "./rating-worker.ts?chunk";

type Outcome = Assessment & { trouble?: string };

/** The last that was asked for, so that a finding can be studied in another tab and the list come back to. */
let last: { key: string; content: Content; outcome: Signal<Outcome> } | undefined;

/** Assesses a setup in a worker, which is stopped when the component goes. Any change to the subject starts it afresh. */
export function useAssessment({ sandbox, editor, moduleUrl }: LabContext, setup: Setup): Outcome {
  const { content } = sandbox.scene;
  const key = JSON.stringify(setup);
  const outcome = useMemo(() => {
    const isKnown = last?.key === key && last.content === content && last.outcome.peek().step === "done";
    if (!last || !isKnown) last = { key, content, outcome: signal<Outcome>({ step: "pilots", share: 0 }) };
    return last.outcome;
  }, [key, content]);

  useEffect(() => {
    if (outcome.peek().step === "done") return;
    const note = (change: Partial<Outcome>): void => {
      outcome.value = { ...outcome.peek(), ...change };
    };
    const worker = new Worker(workerUrl, { type: "module" });
    worker.onmessage = ({ data }) => note(data);
    worker.onerror = () =>
      note({ trouble: msg("The pilots could not take off. Reload the game and try again.") });
    const { pack, wave, pattern } = editor.draft;
    worker.postMessage({ setup, draft: { pack, wave, pattern }, moduleUrl } satisfies RatingRequest);
    return () => worker.terminate();
  }, [outcome]);
  return outcome.value;
}
