import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Facts, Item, Panel } from "../../ui/kit/rows.tsx";
import { capitalise, clock, percent } from "../../ui/words.ts";
import { FLIGHTS, type Rating, verdictOf } from "../rating/rating.ts";
import workerUrl from "../rating/worker.ts?chunk";
import type { PanelProps } from "../workshop.ts";

/** Rates the scene in a worker, which ends when the page is left. */
export function RatingPage({ lab }: PanelProps): VNode {
  const { bench, projector, act, close } = lab;
  const [news, setNews] = useState<number | Rating | "failed">(0);
  useEffect(() => {
    const worker = new Worker(workerUrl, { type: "module" });
    worker.onmessage = ({ data }) => setNews(data);
    worker.onerror = () => setNews("failed");
    worker.postMessage(bench.scene);
    return () => worker.terminate();
  }, []);

  if (news === "failed")
    return <p class="aside">The pilots could not take off. Reload the game and try again.</p>;
  if (typeof news === "number") {
    return (
      <>
        <Panel title="The pilots are flying">
          <span
            class="track"
            role="progressbar"
            aria-label="Rating"
            aria-valuenow={Math.round(news * 100)}
            style={{ "--share": news }}
          />
        </Panel>
        <Item label="Cancel" first onSelect={close} />
      </>
    );
  }

  const { pilots, oracle } = news;
  function watchOracle(): void {
    bench.load(bench.scene, [...oracle.inputs]);
    projector.set({ playing: true });
  }
  return (
    <>
      <Panel title={`${verdictOf(news)} at ${percent(bench.scene.threat)} threat`}>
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
      <Item label="Watch the oracle" onSelect={() => act(watchOracle)} />
      <p class="aside">Pilots are models of players. The oracle sees the future.</p>
    </>
  );
}
