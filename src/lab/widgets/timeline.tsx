/** A wave laid out with its lanes across, as on the field, and time running down. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { atSkill } from "../../sim/ai/parameter.ts";
import { kindOf } from "../../sim/content/kinds.ts";
import { LANES, perTick } from "../../sim/field.ts";
import { range } from "../../sim/math/lists.ts";
import { clamp } from "../../sim/math/scalar.ts";
import { MAX_WAVE_SECONDS } from "../../sim/waves/schema.ts";
import type { Squadron } from "../../sim/waves/wave.ts";
import { Sprite } from "../../ui/kit/sprite.tsx";
import type { Projector } from "../projector.ts";
import type { Scene } from "../scene/scene.ts";
import { sharesOf, useGesture, useRedraw } from "./hooks.ts";

/** One second's height, in CSS px: a row is one target high. */
const ROW = 44;
/** Empty rows after the last formation, to put the next in. */
const SPARE_SECONDS = 6;
export const MIDDLE_LANE = (LANES + 1) / 2;
export const TIME_STEP = 0.5;

export type Spot = Required<Pick<Squadron, "at" | "lane">>;

const spotNear = (at: number, lane: number): Spot => ({
  at: clamp(Math.round(at / TIME_STEP) * TIME_STEP, 0, MAX_WAVE_SECONDS),
  lane: clamp(Math.round(lane), 1, LANES),
});

export const chasersOf = ({ count = 1, chasers = 0, chaserShare }: Squadron, threat: number): number =>
  Math.min(count, Math.round(chaserShare ? atSkill(chaserShare, threat) * count : atSkill(chasers, threat)));

interface TimelineProps {
  scene: Scene;
  projector: Projector;
  onAdd(spot: Spot): void;
  onMove(index: number, spot: Spot): void;
  onOpen(index: number): void;
}

export function Timeline({
  scene: { wave, threat },
  projector,
  onAdd,
  onMove,
  onOpen,
}: TimelineProps): VNode {
  const rows = Math.ceil(Math.max(0, ...wave.squadrons.map(({ at }) => at))) + SPARE_SECONDS;
  // On the click itself: after the finger's lift, the click would land on the page that this opens.
  function add(event: MouseEvent): void {
    const [across, down] = sharesOf(event);
    onAdd(spotNear(Math.floor(down * rows), across * LANES + 0.5));
  }
  return (
    <div class="timeline" style={{ "--row": `${ROW}px`, "--lanes": LANES }}>
      <div class="seconds" aria-hidden="true" onClick={add}>
        {range(rows).map((second) => (
          <p key={second}>{second} s</p>
        ))}
      </div>
      <Playhead projector={projector} rows={rows} />
      {wave.squadrons.map((squadron, index) => (
        <Token
          key={index}
          squadron={squadron}
          chasers={chasersOf(squadron, threat)}
          onMove={(spot) => onMove(index, spot)}
          onOpen={() => onOpen(index)}
        />
      ))}
    </div>
  );
}

function Playhead({ projector, rows }: { projector: Projector; rows: number }): VNode {
  useRedraw(projector.pulse);
  return <span class="playhead" style={{ "--at": Math.min(rows, perTick(projector.reel.tape.position)) }} />;
}

interface TokenProps {
  squadron: Squadron;
  chasers: number;
  onMove(spot: Spot): void;
  onOpen(): void;
}

function Token({ squadron, chasers, onMove, onOpen }: TokenProps): VNode {
  const { enemy, at, lane = MIDDLE_LANE, count = 1 } = squadron;
  const [held, setHeld] = useState<Spot>();
  const gesture = useGesture({
    onDrag(dx, dy, { currentTarget }) {
      setHeld(spotNear(at + dy / ROW, lane + dx / (currentTarget as HTMLElement).offsetWidth));
    },
    onEnd(how) {
      if (how === "drag" && held) onMove(held);
      // The click that follows a mouse's drag must still see that there was one.
      setTimeout(() => setHeld(undefined));
    },
  });
  return (
    <button
      type="button"
      class="row token"
      aria-label={`${count} ${kindOf(enemy).title}, lane ${lane}, at ${at} s${chasers ? `, ${chasers} chasing` : ""}`}
      style={{ "--at": held?.at ?? at, "--lane": held?.lane ?? lane }}
      onClick={() => held || onOpen()}
      {...gesture}
    >
      <Sprite name={enemy} fit={30} />
      {count > 1 && <span>{count}</span>}
      {chasers > 0 && <span class="chasers">{chasers}</span>}
    </button>
  );
}
