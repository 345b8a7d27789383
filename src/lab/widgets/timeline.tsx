/** A wave laid out with its lanes across, as on the field, and time running down. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { clamp, kindOf, LANES, perTick, range, type Squadron } from "../../sim/internal.ts";
import { atSkill, MAX_WAVE_SECONDS } from "../../sim/tooling.ts";
import { pointerPosition, useGesture } from "../../ui/kit/gesture.ts";
import { Sprite } from "../../ui/kit/sprite.tsx";
import type { PlaybackController } from "../playback/controller.ts";
import type { Scene } from "../sandbox/scene.ts";

/** The height of one second, in CSS px. It equals the minimum touch target. */
const ROW = 44;
/** Empty rows after the last formation, for adding more. */
const SPARE_SECONDS = 6;
export const MIDDLE_LANE = (LANES + 1) / 2;
export const TIME_STEP = 0.5;

export type GridPosition = Required<Pick<Squadron, "at" | "lane">>;

const snapToGrid = (at: number, lane: number): GridPosition => ({
  at: clamp(Math.round(at / TIME_STEP) * TIME_STEP, 0, MAX_WAVE_SECONDS),
  lane: clamp(Math.round(lane), 1, LANES),
});

export const chasersOf = ({ count = 1, chasers = 0, chaserShare }: Squadron, threat: number): number =>
  Math.min(count, Math.round(chaserShare ? atSkill(chaserShare, threat) * count : atSkill(chasers, threat)));

interface TimelineProps {
  scene: Scene;
  playback: PlaybackController;
  onAdd(position: GridPosition): void;
  onMove(index: number, position: GridPosition): void;
  onOpen(index: number): void;
}

export function Timeline({ scene: { wave, threat }, playback, onAdd, onMove, onOpen }: TimelineProps): VNode {
  const rows = Math.ceil(Math.max(0, ...wave.squadrons.map(({ at }) => at))) + SPARE_SECONDS;
  // Use click, not pointerup: otherwise the click that follows would hit the page that this opens.
  function add(event: MouseEvent): void {
    const [across, down] = pointerPosition(event);
    onAdd(snapToGrid(Math.floor(down * rows), across * LANES + 0.5));
  }
  return (
    <div class="timeline" style={{ "--row": `${ROW}px`, "--lanes": LANES }}>
      <div class="seconds" aria-hidden="true" onClick={add}>
        {range(rows).map((second) => (
          <p key={second}>{second} s</p>
        ))}
      </div>
      <Playhead playback={playback} rows={rows} />
      {wave.squadrons.map((squadron, index) => (
        <FormationMarker
          key={index}
          squadron={squadron}
          chasers={chasersOf(squadron, threat)}
          onMove={(position) => onMove(index, position)}
          onOpen={() => onOpen(index)}
        />
      ))}
    </div>
  );
}

function Playhead({ playback, rows }: { playback: PlaybackController; rows: number }): VNode {
  return (
    <span class="playhead" style={{ "--at": Math.min(rows, perTick(playback.status.value.position)) }} />
  );
}

interface FormationMarkerProps {
  squadron: Squadron;
  chasers: number;
  onMove(position: GridPosition): void;
  onOpen(): void;
}

function FormationMarker({ squadron, chasers, onMove, onOpen }: FormationMarkerProps): VNode {
  const { enemy, at, lane = MIDDLE_LANE, count = 1 } = squadron;
  const [dragged, setDragged] = useState<GridPosition>();
  const gesture = useGesture({
    onDrag(dx, dy, { currentTarget }) {
      setDragged(snapToGrid(at + dy / ROW, lane + dx / (currentTarget as HTMLElement).offsetWidth));
    },
    onEnd(how) {
      if (how === "drag" && dragged) onMove(dragged);
      // Clear it later, so that the click after a mouse drag is still ignored.
      setTimeout(() => setDragged(undefined));
    },
  });
  return (
    <button
      type="button"
      class="row formation-marker"
      aria-label={`${count} ${kindOf(enemy).title}, lane ${lane}, at ${at} s${chasers ? `, ${chasers} chasing` : ""}`}
      style={{ "--at": dragged?.at ?? at, "--lane": dragged?.lane ?? lane }}
      onClick={() => dragged || onOpen()}
      {...gesture}
    >
      <Sprite name={enemy} fit={30} />
      {count > 1 && <span>{count}</span>}
      {chasers > 0 && <span class="chasers">{chasers}</span>}
    </button>
  );
}
