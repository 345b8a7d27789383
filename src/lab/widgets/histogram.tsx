import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type Placed, paramsOf } from "../../sim/ai/mind.ts";
import { kindOf } from "../../sim/content/kinds.ts";
import { range, sum } from "../../sim/math/lists.ts";
import type { Enemy } from "../../sim/world.ts";
import { Panel } from "../../ui/kit/rows.tsx";
import { createStopwatch, createSurvey } from "../delays.ts";
import type { Projector } from "../projector.ts";
import { type Scene, worldOf } from "../scene/scene.ts";
import { inSlices } from "../slices.ts";
import { amount } from "../words.ts";
import { useRedraw } from "./hooks.ts";

const BINS = 30;
const ROWS = 20;
/** Points of the curve in each bin. */
const FINENESS = 4;
/** How many of the delays seen on the field are marked. */
const RECENT = 8;

interface HistogramProps {
  gun: Placed;
  owner: Pick<Enemy, "kind" | "skill" | "tune">;
  /** Flown again and again out of sight, for more delays than the field alone would give. */
  scene: Scene;
  projector: Projector;
}

/** The delays that a gun really fires with, over the bell curve that they are drawn from. */
export function Histogram({ gun, owner, scene, projector }: HistogramProps): VNode {
  const redraw = useRedraw();
  const { meanDelay = 0, deviation = 0, proximity = 0 } = paramsOf(gun, owner);
  const { delays, seen } = useMemo(() => ({ delays: [] as number[], seen: [] as number[] }), [gun, scene]);

  useEffect(() => {
    const own = scene.wave.squadrons.find(({ enemy }) => enemy === owner.kind);
    const wave = own ? { ...scene.wave, squadrons: [{ ...own, at: 0 }] } : scene.wave;
    const survey = createSurvey(
      gun,
      (seed) => worldOf({ ...scene, wave, seed, adaptive: false }, true),
      delays,
    );
    let drawn = 0;
    const stop = inSlices(survey, () => {
      if (delays.length > drawn) redraw();
      drawn = delays.length;
    });
    const stopwatch = createStopwatch(gun);
    const unsubscribe = projector.ticked.subscribe(() => {
      const count = seen.length;
      if (seen.push(...stopwatch(projector.reel.tape.world)) > count) redraw();
    });
    return () => {
      stop();
      unsubscribe();
    };
  }, [delays]);

  const { exits = [] } =
    Object.values(kindOf(owner.kind).mind.states).find(({ does }) => does.some((each) => each === gun)) ?? {};
  const longest = Math.ceil(meanDelay + 4 * deviation + 0.1);
  const binSeconds = longest / BINS;
  const shares = range(BINS).fill(0);
  for (const delay of delays)
    (shares[Math.min(BINS - 1, Math.floor(delay / binSeconds))] as number) += 1 / delays.length;
  // A bell narrower than a bin is drawn as one that just fills it.
  const spread = Math.max(deviation / binSeconds, 1 / Math.sqrt(2 * Math.PI));
  const bell = (bin: number): number =>
    Math.exp(-(((bin - meanDelay / binSeconds) / spread) ** 2) / 2) / (spread * Math.sqrt(2 * Math.PI));
  const tallest = 1.1 * Math.max(bell(meanDelay / binSeconds), ...shares);
  const yOf = (share: number): number => ROWS * (1 - share / tallest);
  const curve = range(BINS * FINENESS + 1).map(
    (point) => `${point / FINENESS},${yOf(bell(point / FINENESS))}`,
  );
  const summary = delays.length
    ? `${delays.length} real delays, mean ${amount(sum(delays) / delays.length, "s")}`
    : "No two volleys in a row yet";

  return (
    <Panel>
      <figure class="graph histogram">
        <svg
          viewBox={`0 0 ${BINS} ${ROWS}`}
          preserveAspectRatio="none"
          role="img"
          aria-label="Fire delays over their bell curve"
        >
          {shares.map((share, bin) => (
            <rect key={bin} class="steady" x={bin} y={yOf(share)} width={0.8} height={ROWS} />
          ))}
          <polyline points={curve.join(" ")} />
          {seen.slice(-RECENT).map((delay, index) => (
            <rect key={index} class="fall" x={delay / binSeconds} y={ROWS - 5} width={0.3} height={5} />
          ))}
        </svg>
        <figcaption>
          <span>0</span>
          <b>{summary}</b>
          <span>{longest} s</span>
        </figcaption>
      </figure>
      {proximity > 0 && <small>Nearness hurries it.</small>}
      {exits.length > 0 && <small>Its state may end first, so long delays go missing.</small>}
    </Panel>
  );
}
