import type { VNode } from "preact";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { percent } from "../../ui/words.ts";
import { type Projector, RATES } from "../projector.ts";
import { fineClock } from "../words.ts";
import { useRedraw } from "./hooks.ts";
import { Mark, Slider } from "./slider.tsx";

/** Play, slow motion, and a scrubber whose arrows step one tick. Its marks are the hits taken. */
export function Transport({ projector }: { projector: Projector }): VNode {
  useRedraw(projector.pulse);
  const { playing, rate, reel } = projector;
  const { tape, span } = reel;
  return (
    <div class="transport">
      <button
        type="button"
        class="row"
        aria-label={playing ? "Freeze" : "Run"}
        onClick={() => projector.set({ playing: !playing })}
      >
        <Glyph name={playing ? "pause" : "right"} />
      </button>
      <button
        type="button"
        class="row"
        aria-label={`Speed: ${percent(rate)}`}
        onClick={() => projector.set({ rate: RATES[(RATES.indexOf(rate) + 1) % RATES.length] })}
      >
        {percent(rate)}
      </button>
      <Slider
        label="Time"
        value={tape.position}
        text={fineClock(tape.world.tick)}
        min={0}
        max={span}
        step={1}
        jumps
        onChange={projector.scrub}
      >
        {tape.strikes.map(
          ({ position, landed }) => landed && <Mark key={position} share={position / span} />,
        )}
      </Slider>
    </div>
  );
}
