import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { plural, t } from "../../i18n/index.ts";
import { contentKind, type Enemy, range, sum } from "../../sim/internal.ts";
import { type LabelledNode, paramsOf } from "../../sim/tooling.ts";
import { Panel } from "../../ui/kit/rows.tsx";
import { runInBackground } from "../analysis/background-task.ts";
import { createDelaySampler, createDelayTimer, isOfLaterPhase } from "../analysis/fire-delays.ts";
import { formatValue } from "../format.ts";
import type { PlaybackController } from "../playback/controller.ts";
import { type Scene, worldOf } from "../sandbox/scene.ts";

const BINS = 30;
const ROWS = 20;
/** Points of the curve in each bin. */
const POINTS_PER_BIN = 4;
/** How many of the delays seen on the field are marked. */
const RECENT = 8;

interface HistogramProps {
  gun: LabelledNode;
  owner: Pick<Enemy, "kind" | "skill" | "tune">;
  /** Simulated repeatedly in the background, for more samples than the field alone gives. */
  scene: Scene;
  playback: PlaybackController;
}

/** A gun's measured fire delays, under the normal distribution that they are drawn from. */
export function Histogram({ gun, owner, scene, playback }: HistogramProps): VNode {
  const { meanDelay = 0, deviation = 0, proximity = 0 } = paramsOf(gun, owner);
  const kind = contentKind(scene.content, owner.kind);
  const measured = useMemo(
    () => ({ sampled: signal<number[]>([]), onField: signal<number[]>([]) }),
    [gun, scene],
  );
  const delays = measured.sampled.value;

  useEffect(() => {
    const own = scene.wave.squadrons.find(({ enemy }) => enemy === owner.kind);
    const wave = own ? { ...scene.wave, squadrons: [{ ...own, at: 0 }] } : scene.wave;
    const { sampled, onField } = measured;
    const samples: number[] = [];
    const sampler = createDelaySampler(
      gun,
      (seed) => worldOf({ ...scene, flight: undefined, wave, seed, adaptive: false }, true),
      samples,
      isOfLaterPhase(gun, kind),
    );
    const stop = runInBackground(sampler, () => {
      if (samples.length > sampled.value.length) sampled.value = [...samples];
    });
    const timer = createDelayTimer(gun);
    const unsubscribe = playback.ticksPlayed.subscribe(() => {
      const ended = timer(playback.source.buffer.world);
      if (ended.length > 0) onField.value = [...onField.value, ...ended].slice(-RECENT);
    });
    return () => {
      stop();
      unsubscribe();
    };
  }, [measured]);

  const { exits = [] } =
    Object.values(kind.mind.states).find(({ does }) => does.some((each) => each === gun)) ?? {};
  const longest = Math.ceil(meanDelay + 4 * deviation + 0.1);
  const binSeconds = longest / BINS;
  const shares = range(BINS).fill(0);
  for (const delay of delays)
    (shares[Math.min(BINS - 1, Math.floor(delay / binSeconds))] as number) += 1 / delays.length;
  // A curve narrower than one bin is widened to fill it.
  const spread = Math.max(deviation / binSeconds, 1 / Math.sqrt(2 * Math.PI));
  const bell = (bin: number): number =>
    Math.exp(-(((bin - meanDelay / binSeconds) / spread) ** 2) / 2) / (spread * Math.sqrt(2 * Math.PI));
  const tallest = 1.1 * Math.max(bell(meanDelay / binSeconds), ...shares);
  const yOf = (share: number): number => ROWS * (1 - share / tallest);
  const curve = range(BINS * POINTS_PER_BIN + 1).map(
    (point) => `${point / POINTS_PER_BIN},${yOf(bell(point / POINTS_PER_BIN))}`,
  );
  const summary = delays.length
    ? t(
        plural(delays.length, "# real delay, mean {mean}", "# real delays, mean {mean}", {
          mean: formatValue(sum(delays) / delays.length, "s"),
        }),
      )
    : t("No two volleys in a row yet");

  return (
    <Panel>
      <figure class="graph histogram">
        <svg
          viewBox={`0 0 ${BINS} ${ROWS}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={t("Fire delays over their bell curve")}
        >
          {shares.map((share, bin) => (
            <rect key={bin} class="steady" x={bin} y={yOf(share)} width={0.8} height={ROWS} />
          ))}
          <polyline points={curve.join(" ")} />
          {measured.onField.value.map((delay, index) => (
            <rect key={index} class="fall" x={delay / binSeconds} y={ROWS - 5} width={0.3} height={5} />
          ))}
        </svg>
        <figcaption>
          <span>0</span>
          <b>{summary}</b>
          <span>{formatValue(longest, "s")}</span>
        </figcaption>
      </figure>
      {proximity > 0 && <small>{t("Nearness hurries it.")}</small>}
      {exits.length > 0 && <small>{t("Its state may end first, so long delays go missing.")}</small>}
    </Panel>
  );
}
