/** "Rate it": how hard the subject is, and what the audit finds. Each finding opens as a flight. */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { best, STAGES, type Stage, ticks } from "../../sim/internal.ts";
import type { Attempt, Seat } from "../../testing/audit/report.ts";
import type { FlightPlan, Setup } from "../../testing/plan.ts";
import { FLIGHTS } from "../../testing/rating.ts";
import { capitalise, percent } from "../../ui/format.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { Facts, Item, Panel, Tiles } from "../../ui/kit/rows.tsx";
import type { Assessment } from "../analysis/assessment.ts";
import { useAssessment } from "../analysis/use-assessment.ts";
import type { LabContext, PanelProps } from "../context.ts";
import { planOf, type Scene, showsWave } from "../sandbox/scene.ts";

/** Makes what is rated from the scene as it now is, so that no rating outlasts a change. */
type Subject = (scene: Scene) => Setup;

const STEPS = {
  pilots: "The pilots are flying",
  flaws: "Looking for cheap ways through",
  oracle: "The oracle is flying",
};

const EXPLOITS: Record<Attempt["kind"], string> = {
  still: "Beaten sitting still",
  blind: "Beaten blind",
  cheeky: "Beaten without dodging",
};

/** Rates what is on the field: the wave, or the stage or boss that a flight is of. */
export function openRating(lab: LabContext): void {
  // The scene plays on behind the page, and what it learns meanwhile must not start the rating again.
  const { lasting = {} } = lab.sandbox.scene;
  const {
    steering: _steering,
    lastTick: _lastTick,
    player: _player,
    ...flown
  } = lab.sandbox.scene.flight ?? {};
  const subject: Subject = (scene) =>
    showsWave(scene) ? planOf({ ...scene, lasting, mortal: false }) : (flown as Setup);
  lab.open(() => <RatingPage lab={lab} subject={subject} />);
}

/** One of the game's own stages is flown at its place in the campaign, with the guns that a player has there. */
function planOfStage(scene: Scene, stage: Stage): Setup {
  const plan = planOf(scene, stage);
  const place = STAGES.indexOf(stage as (typeof STAGES)[number]) + 1;
  return place > 0 ? { world: { ...plan.world, stage: place } } : plan;
}

/** A stage that has not ended by now never will. */
const LONGEST_STAGE = ticks(900);

/** The regular pilot flies the stage meanwhile, so that the heat map lies over what it is about. */
export function RateStageItem({ lab, stage }: PanelProps & { stage: Stage }): VNode {
  function rate(): void {
    lab.watch({
      ...planOfStage(lab.sandbox.scene, stage),
      steering: { pilot: "regular" },
      lastTick: LONGEST_STAGE,
    });
    openRating(lab);
  }
  return (
    <Tiles columns={1}>
      <Item label="Rate stage" onSelect={rate} />
    </Tiles>
  );
}

function RatingPage({ lab, subject }: PanelProps & { subject: Subject }): VNode {
  const setup = subject(lab.sandbox.scene);
  const { step, share, rating, flaws, oracle, trouble } = useAssessment(lab, setup);
  useLayoutEffect(() => {
    lab.heatMap.value = flaws?.heatMap;
    return () => {
      lab.heatMap.value = undefined;
    };
  }, [flaws]);

  if (trouble) return <Panel title="It cannot be rated">{trouble}</Panel>;
  return (
    <>
      {step !== "done" && (
        <div class="with-extra">
          <Panel>
            {STEPS[step]}
            <span
              class="track"
              role="progressbar"
              aria-label="Rating"
              aria-valuenow={Math.round(share * 100)}
              style={{ "--share": share }}
            />
          </Panel>
          <Tiles columns={1}>
            <Item label="Cancel" onSelect={lab.close} />
          </Tiles>
        </div>
      )}
      {rating && (
        <Panel
          title={`${rating.verdict} at ${percent(setup.world.threat ?? lab.sandbox.scene.threat)} threat`}
        >
          <Facts
            facts={rating.pilots.map(({ name, hits, unhurt }) => [
              capitalise(name),
              `${hits.toFixed(1)} hits, ${unhurt}/${FLIGHTS} unhurt`,
            ])}
          />
        </Panel>
      )}
      {Object.keys(setup.world.lasting ?? {}).length > 0 && (
        <p class="lab-note">
          Every flight starts with what is now remembered. Forget, under Mind, wipes that.
        </p>
      )}
      {flaws && <Flaws lab={lab} {...flaws} />}
      {oracle?.oracle && (
        <FindingItem
          lab={lab}
          isFlaw={!oracle.beatable}
          label={oracle.beatable ? "Can be flown unhurt" : "No clean flight found"}
          detail={oracle.oracle.description}
          flight={oracle.oracle.flight}
        />
      )}
      <p class="lab-note">
        Pilots are models of players. The oracle sees the future. A search can miss a way through.
      </p>
    </>
  );
}

function Flaws({
  lab,
  heatMap,
  safeSpots,
  exploits,
  nearest,
}: PanelProps & NonNullable<Assessment["flaws"]>): VNode {
  const seats = heatMap.flat();
  const safe = seats.filter((seat) => seat.safe);
  // Of the safe seats, the lowest: it is where a player already is.
  const seat = (safe.at(-1) ?? best(seats, ({ seconds }) => seconds)) as Seat;
  const gap = seat.safe ? undefined : safeSpots[0];
  const closest = best(nearest, ({ wins }) => wins);
  const textOf = ({ description, wins, trials }: Attempt): string =>
    `${description} Flights that got through: ${wins} of ${trials}.`;
  return (
    <>
      {gap ? (
        <FindingItem
          lab={lab}
          isFlaw
          label="A narrow safe spot"
          detail={`A still plane is never hit at (${gap.x}, ${gap.y}), between the squares.`}
          flight={gap.flight}
        />
      ) : (
        <FindingItem
          lab={lab}
          isFlaw={seat.safe}
          label={seat.safe ? `Safe spots: ${safe.length} of ${seats.length}` : "No safe spot"}
          detail={
            seat.safe
              ? "A still plane is never hit on a ringed square. Tap any square to watch."
              : `A still plane lasts ${seat.seconds.toFixed(1)} s at best. The reddest squares are worst. Tap any square to watch.`
          }
          flight={seat.flight}
        />
      )}
      {exploits.map((exploit) => (
        <FindingItem
          key={exploit.kind}
          lab={lab}
          isFlaw
          label={EXPLOITS[exploit.kind]}
          detail={textOf(exploit)}
          flight={exploit.flight}
        />
      ))}
      {exploits.length === 0 && closest && (
        <FindingItem
          lab={lab}
          isFlaw={false}
          label="No cheap way found"
          detail={`This came nearest. ${textOf(closest)}`}
          flight={closest.flight}
        />
      )}
    </>
  );
}

interface FindingProps extends PanelProps {
  label: string;
  detail: string;
  isFlaw: boolean;
  flight: FlightPlan;
}

const FindingItem = ({ lab, label, detail, isFlaw, flight }: FindingProps): VNode => (
  <Item
    label={label}
    detail={detail}
    icon={
      <span class="status-mark" data-status={isFlaw ? "failure" : "success"}>
        <Glyph name={isFlaw ? "cross" : "tick"} />
      </span>
    }
    aside={<small>{lab.sandbox.scene.flight === flight ? "Playing" : "Watch"}</small>}
    onSelect={() => lab.watch(flight)}
  />
);
