/** "Watch": plays a run again, with the X-ray on. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Recording } from "../../app/recording.ts";
import { kindIn, ticks } from "../../sim/internal.ts";
import { useApp } from "../../ui/context.ts";
import { clock, percent } from "../../ui/format.ts";
import { KindSprite } from "../../ui/kit/kind-sprite.tsx";
import { Item, Panel } from "../../ui/kit/rows.tsx";
import { runInBackground } from "../analysis/background-task.ts";
import { MindPanel } from "../panels/mind.tsx";
import { createPlaybackController, type PlaybackController } from "../playback/controller.ts";
import type { Hit } from "../playback/replay-buffer.ts";
import { createReplaySource } from "../playback/source.ts";
import { usePlaybackView } from "../playback/use-playback-view.ts";
import { pickEnemy } from "../xray/pick-enemy.ts";
import { Xray } from "../xray/xray.tsx";
import { Layout } from "./layout.tsx";

const TABS = { Hits: "target", Mind: "eye" } as const;
/** A hit is played from this long before it, at this speed. */
const LEAD_IN = { ticks: ticks(1.5), rate: 0.5 };

export function Replay({ recording, onBack }: { recording: Recording; onBack(): void }): VNode {
  const { game } = useApp();
  const [playback] = useState(() => createPlaybackController(createReplaySource(recording)));
  const [tab, setTab] = useState<keyof typeof TABS>("Hits");
  const playable = usePlaybackView(playback, () => true);

  useEffect(() => {
    const { buffer, duration } = playback.source;
    const stop = runInBackground(() => {
      buffer.indexMore();
      return buffer.indexed < duration;
    });
    return () => {
      stop();
      game.restoreView();
    };
  }, []);

  return (
    <>
      <Xray
        over={playable}
        selected={() => playback.selected}
        onPointerUp={(event) => pickEnemy(playback, event)}
      />
      <Layout title="Replay" playback={playback} tabs={TABS} tab={tab} onTab={setTab} onBack={onBack}>
        {tab === "Hits" ? (
          <Hits playback={playback} from={recording.start.tick} />
        ) : (
          <MindPanel playback={playback} />
        )}
      </Layout>
    </>
  );
}

function Hits({ playback, from }: { playback: PlaybackController; from: number }): VNode {
  const { buffer, duration } = playback.source;
  const hits = buffer.hits.filter(({ landed }) => landed);
  const shielded = hits.filter((hit) => hit.shielded).length;

  function replay({ position, by }: Hit): void {
    playback.scrub(position - LEAD_IN.ticks);
    playback.set({ playing: true, rate: LEAD_IN.rate, picked: by });
  }

  return (
    <>
      <Panel>
        <p>
          {buffer.indexed < duration
            ? `Looking for hits: ${percent(buffer.indexed / duration)}`
            : `Hits taken: ${hits.length - shielded || "none"}${shielded ? `, and ${shielded} on the shield` : ""}`}
          {from > 0 && `. The replay starts at ${clock(from)}, where you came back to the run.`}
        </p>
      </Panel>
      {hits.map((hit) => (
        <Item
          key={hit.position}
          label={`${clock(from + hit.position)} ${kindIn(buffer.world, hit.by.kind).title}`}
          detail={hit.shielded && "The shield took it"}
          icon={<KindSprite kind={kindIn(buffer.world, hit.by.kind)} fit={34} />}
          onSelect={() => replay(hit)}
        />
      ))}
    </>
  );
}
