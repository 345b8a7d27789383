/** "Watch": the run that has just ended, flown again from its inputs under X-ray. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Run } from "../app/run.ts";
import { kindOf } from "../sim/content/kinds.ts";
import { ticks } from "../sim/field.ts";
import { useApp } from "../ui/context.ts";
import { Item, Panel } from "../ui/kit/rows.tsx";
import { Sprite } from "../ui/kit/sprite.tsx";
import { clock, percent } from "../ui/words.ts";
import { MindPanel } from "./panels/mind.tsx";
import { createProjector, type Projector } from "./projector.ts";
import { replayOf } from "./reel.ts";
import { inSlices } from "./slices.ts";
import type { Strike } from "./tape.ts";
import { pickAt, Theatre, useShow } from "./theatre.tsx";
import { useRedraw } from "./widgets/hooks.ts";
import { Xray } from "./xray/xray.tsx";

const TABS = { Hits: "target", Mind: "eye" } as const;
/** A hit is played from this long before it, at this speed. */
const RUN_UP = { ticks: ticks(1.5), rate: 0.5 };

export function Replay({ run, onBack }: { run: Run; onBack(): void }): VNode {
  const { view, state } = useApp();
  const redraw = useRedraw();
  const [projector] = useState(() => createProjector(replayOf(run.recording)));
  const [tab, setTab] = useState<keyof typeof TABS>("Hits");
  const show = useShow(projector, () => true);

  useEffect(() => {
    const { tape, span } = projector.reel;
    const stop = inSlices(() => {
      tape.chart();
      return tape.charted < span;
    }, redraw);
    return () => {
      stop();
      if (state.value.flight) view.show(state.value.flight);
    };
  }, []);

  return (
    <>
      <Xray over={show} subject={() => projector.subject} onPointerUp={(event) => pickAt(projector, event)} />
      <Theatre title="Replay" projector={projector} tabs={TABS} tab={tab} onTab={setTab} onBack={onBack}>
        {tab === "Hits" ? (
          <Hits projector={projector} from={run.recording.start.tick} />
        ) : (
          <MindPanel projector={projector} />
        )}
      </Theatre>
    </>
  );
}

function Hits({ projector, from }: { projector: Projector; from: number }): VNode {
  const { tape, span } = projector.reel;
  const hits = tape.strikes.filter(({ landed }) => landed);

  function replay({ position, by }: Strike): void {
    projector.scrub(position - RUN_UP.ticks);
    projector.set({ playing: true, rate: RUN_UP.rate, picked: { kind: by, id: 0 } });
  }

  return (
    <>
      <Panel>
        <p>
          {tape.charted < span
            ? `Looking for hits: ${percent(tape.charted / span)}`
            : `Hits taken: ${hits.length || "none"}`}
          {from > 0 && `. The replay starts at ${clock(from)}, where you came back to the run.`}
        </p>
      </Panel>
      {hits.map((hit) => (
        <Item
          key={hit.position}
          label={`${clock(from + hit.position)} ${kindOf(hit.by).title}`}
          icon={<Sprite name={hit.by} fit={34} />}
          onSelect={() => replay(hit)}
        />
      ))}
    </>
  );
}
