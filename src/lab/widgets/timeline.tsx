/** A wave laid out with its lanes across, as on the field, and time running down. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import {
  clamp,
  contentKind,
  type EnemyKind,
  LANES,
  perTick,
  range,
  type Squadron,
} from "../../sim/internal.ts";
import { atSkill, MAX_WAVE_SECONDS } from "../../sim/tooling.ts";
import { pointerPosition, useGesture } from "../../ui/kit/gesture.ts";
import { KindSprite } from "../../ui/kit/kind-sprite.tsx";
import { formatValue, kindTitle } from "../format.ts";
import type { PlaybackController } from "../playback/controller.ts";
import type { Scene } from "../sandbox/scene.ts";

/** The height of one second, in CSS px. It equals the minimum touch target. */
const ROW = 44;
/** Empty rows after the last formation, for adding more. */
const SPARE_SECONDS = 6;
/** Of a wave with more formations than this, only so many are drawn: those nearest to the part in view. */
const MOST_MARKERS = 80;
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

/** The second that is in the middle of the scrolling panel, to the nearest five. */
function useSecondInView(timeline: { current: HTMLElement | null }): number {
  const [second, setSecond] = useState(0);
  useLayoutEffect(() => {
    const panel = timeline.current?.parentElement as HTMLElement;
    const follow = (): void =>
      setSecond(5 * Math.round((panel.scrollTop + panel.clientHeight / 2) / ROW / 5));
    panel.addEventListener("scroll", follow);
    return () => panel.removeEventListener("scroll", follow);
  }, []);
  return second;
}

const overlap = (a: Squadron, b: Squadron): boolean =>
  a.at === b.at && Math.abs((a.lane ?? MIDDLE_LANE) - (b.lane ?? MIDDLE_LANE)) < 1;

export function Timeline({
  scene: { wave, threat, content },
  playback,
  onAdd,
  onMove,
  onOpen,
}: TimelineProps): VNode {
  const rows = Math.ceil(Math.max(0, ...wave.squadrons.map(({ at }) => at))) + SPARE_SECONDS;
  const element = useRef<HTMLDivElement>(null);
  const middle = useSecondInView(element);
  const drawn = [...wave.squadrons.entries()]
    .sort(([, a], [, b]) => Math.abs(a.at - middle) - Math.abs(b.at - middle))
    .slice(0, MOST_MARKERS)
    .sort(([a], [b]) => a - b);
  // Use click, not pointerup: otherwise the click that follows would hit the page that this opens.
  function add(event: MouseEvent): void {
    const [across, down] = pointerPosition(event);
    onAdd(snapToGrid(Math.floor(down * rows), across * LANES + 0.5));
  }
  return (
    <div ref={element} class="timeline" style={{ "--row": `${ROW}px`, "--lanes": LANES }}>
      <div class="seconds" aria-hidden="true" onClick={add}>
        {range(rows).map((second) => (
          <p key={second}>{formatValue(second, "s")}</p>
        ))}
      </div>
      <Playhead playback={playback} rows={rows} />
      {drawn.map(([index, squadron]) => (
        <FormationMarker
          key={index}
          squadron={squadron}
          kind={contentKind(content, squadron.enemy)}
          sharers={drawn.flatMap(([, other]) => (overlap(squadron, other) ? other : []))}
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
  kind: EnemyKind;
  /** The formations at its time and lane, itself included. They stand side by side. */
  sharers: Squadron[];
  chasers: number;
  onMove(position: GridPosition): void;
  onOpen(): void;
}

function FormationMarker({ squadron, kind, sharers, chasers, onMove, onOpen }: FormationMarkerProps): VNode {
  const { at, lane = MIDDLE_LANE, count = 1 } = squadron;
  const [dragged, setDragged] = useState<GridPosition>();
  const gesture = useGesture({
    onDrag(dx, dy, { currentTarget }) {
      const laneWidth = (currentTarget as HTMLElement).offsetWidth * sharers.length;
      setDragged(snapToGrid(at + dy / ROW, lane + dx / laneWidth));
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
      // Translators: read aloud. {planes} is a number and {enemy} is in the singular, so "{enemy} × {planes}" will do.
      aria-label={t(
        chasers
          ? "{planes} {enemy}, lane {lane}, at {at} s, {chasers} chasing"
          : "{planes} {enemy}, lane {lane}, at {at} s",
        { planes: count, enemy: kindTitle(kind), lane, at, chasers },
      )}
      style={{
        "--at": dragged?.at ?? at,
        "--lane": dragged?.lane ?? lane,
        "--sharers": sharers.length,
        "--place": sharers.indexOf(squadron),
      }}
      onClick={() => dragged || onOpen()}
      {...gesture}
    >
      <KindSprite kind={kind} fit={30} />
      {count > 1 && <span>{count}</span>}
      {chasers > 0 && <span class="chasers">{chasers}</span>}
    </button>
  );
}
