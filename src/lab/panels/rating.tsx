import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FLIGHTS, type Rating } from "../../testing/rating.ts";
import { capitalise, clock, percent } from "../../ui/format.ts";
import { Facts, Item, Panel } from "../../ui/kit/rows.tsx";
import type { RatingRequest } from "../analysis/rating-worker.ts";
import workerUrl from "../analysis/rating-worker.ts?chunk";
import type { PanelProps } from "../context.ts";

/** Rates the scene in a worker, which is terminated when the page closes. */
export function RatingPage({ lab }: PanelProps): VNode {
  const { sandbox, editor, playback, attempt, close } = lab;
  const [result, setResult] = useState<number | Rating | "failed">(0);
  const { wave, content } = sandbox.scene;
  useEffect(() => {
    setResult(0);
    const worker = new Worker(workerUrl, { type: "module" });
    worker.onmessage = ({ data }) => setResult(data);
    worker.onerror = () => setResult("failed");
    const { content: _, ...scene } = sandbox.scene;
    const { pack } = editor.draft;
    worker.postMessage({ scene, draft: { pack, wave }, moduleUrl: lab.moduleUrl } satisfies RatingRequest);
    return () => worker.terminate();
  }, [wave, content]);

  if (result === "failed")
    return <p class="lab-note">The pilots could not take off. Reload the game and try again.</p>;
  if (typeof result === "number") {
    return (
      <>
        <Panel title="The pilots are flying">
          <span
            class="track"
            role="progressbar"
            aria-label="Rating"
            aria-valuenow={Math.round(result * 100)}
            style={{ "--share": result }}
          />
        </Panel>
        <Item label="Cancel" first onSelect={close} />
      </>
    );
  }

  const { pilots, oracle } = result;
  function watchOracle(): void {
    sandbox.watch(oracle.inputs);
    playback.set({ playing: true });
  }
  return (
    <>
      <Panel title={`${result.verdict} at ${percent(sandbox.scene.threat)} threat`}>
        <Facts
          facts={[
            ...pilots.map(({ name, hits, unhurt }): [string, string] => [
              capitalise(name),
              `${hits.toFixed(1)} hits, ${unhurt}/${FLIGHTS} unhurt`,
            ]),
            ["Oracle", oracle.unhurt ? "Got through unhurt" : `Was hit at ${clock(oracle.inputs.length)}`],
          ]}
        />
      </Panel>
      <Item label="Watch the oracle" onSelect={() => attempt(watchOracle)} />
      <p class="lab-note">Pilots are models of players. The oracle sees the future.</p>
    </>
  );
}
