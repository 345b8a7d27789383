/** "Watch": plays a run again, with the X-ray on. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Recording } from "../../app/recording.ts";
import { clock, percent } from "../../i18n/format.ts";
import { msgIn, t } from "../../i18n/index.ts";
import { kindIn, ticks } from "../../sim/internal.ts";
import { useApp } from "../../ui/context.ts";
import { KindSprite } from "../../ui/kit/kind-sprite.tsx";
import { Item, Panel } from "../../ui/kit/rows.tsx";
import { runInBackground } from "../analysis/background-task.ts";
import { kindTitle } from "../format.ts";
import { MindPanel } from "../panels/mind.tsx";
import { createPlaybackController, type PlaybackController } from "../playback/controller.ts";
import type { Hit } from "../playback/replay-buffer.ts";
import { createReplaySource } from "../playback/source.ts";
import { usePlaybackView } from "../playback/use-playback-view.ts";
import { pickEnemy } from "../xray/pick-enemy.ts";
import { Xray } from "../xray/xray.tsx";
import { Layout } from "./layout.tsx";

const TABS = {
  // Translators: the hits that the player took.
  Hits: { title: msgIn("a tab of the lab, in 7 letters", "Hits"), glyph: "target" },
  Mind: { title: msgIn("a tab of the lab, in 7 letters", "Mind"), glyph: "eye" },
} as const;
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
      <Layout title={t("Replay")} playback={playback} tabs={TABS} tab={tab} onTab={setTab} onBack={onBack}>
        {tab === "Hits" ? (
          <Hits playback={playback} from={recording.start.tick} />
        ) : (
          <MindPanel playback={playback} />
        )}
      </Layout>
    </>
  );
}

function tallyOf(hits: Hit[]): string {
  const shielded = hits.filter((hit) => hit.shielded).length;
  const taken = hits.length - shielded || msgIn("a count of hits", "none");
  return shielded > 0
    ? t("Hits taken: {taken}, and {shielded} on the shield", { taken, shielded })
    : t("Hits taken: {taken}", { taken });
}

function Hits({ playback, from }: { playback: PlaybackController; from: number }): VNode {
  const { buffer, duration } = playback.source;
  const hits = buffer.hits.filter(({ landed }) => landed);
  const summary =
    buffer.indexed < duration
      ? t("Looking for hits: {progress}", { progress: percent(buffer.indexed / duration) })
      : tallyOf(hits);

  function replay({ position, by }: Hit): void {
    playback.scrub(position - LEAD_IN.ticks);
    playback.set({ playing: true, rate: LEAD_IN.rate, picked: by });
  }

  return (
    <>
      <Panel>
        <p>
          {from > 0
            ? t("{summary}. The replay starts at {time}, where you came back to the run.", {
                summary,
                time: clock(from),
              })
            : summary}
        </p>
      </Panel>
      {hits.map((hit) => (
        <Item
          key={hit.position}
          label={`${clock(from + hit.position)} ${kindTitle(kindIn(buffer.world, hit.by.kind))}`}
          detail={hit.shielded && t("The shield took it")}
          icon={<KindSprite kind={kindIn(buffer.world, hit.by.kind)} fit={34} />}
          onSelect={() => replay(hit)}
        />
      ))}
    </>
  );
}
