import type { VNode } from "preact";
import { percent } from "../../i18n/format.ts";
import { msgIn, t } from "../../i18n/index.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { formatTime } from "../format.ts";
import { type PlaybackController, RATES } from "../playback/controller.ts";
import { Mark, Slider } from "./slider.tsx";

/** Play, slow motion, and a scrubber whose arrows step one tick. Its marks are the hits taken. */
export function PlaybackBar({ playback }: { playback: PlaybackController }): VNode {
  const { playing, rate, world, position, duration } = playback.status.value;
  return (
    <div class="playback-bar">
      <button
        type="button"
        class="row"
        aria-label={t(playing ? msgIn("playback", "Freeze") : msgIn("playback", "Run"))}
        onClick={() => playback.set({ playing: !playing })}
      >
        <Glyph name={playing ? "pause" : "right"} />
      </button>
      <button
        type="button"
        class="row"
        aria-label={t("Speed: {speed}", { speed: percent(rate) })}
        onClick={() => playback.set({ rate: RATES[(RATES.indexOf(rate) + 1) % RATES.length] })}
      >
        {percent(rate)}
      </button>
      <Slider
        label={t("Time")}
        value={position}
        text={formatTime(world.tick)}
        min={0}
        max={duration}
        step={1}
        jumps
        onChange={playback.scrub}
      >
        {playback.source.buffer.hits.map(
          (hit) => hit.landed && <Mark key={hit.position} share={hit.position / duration} />,
        )}
      </Slider>
    </div>
  );
}
