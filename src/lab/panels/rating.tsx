/** "Rate it": how hard the subject is, and what the audit finds. Each finding opens as a flight. */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { decimal, percent } from "../../i18n/format.ts";
import { msg, msgIn, t } from "../../i18n/index.ts";
import { best, STAGES, type Stage, ticks } from "../../sim/internal.ts";
import { describeOutcome, describePoint, describeRoutine } from "../../testing/audit/describe.ts";
import type { Attempt, Seat } from "../../testing/audit/report.ts";
import type { FlightPlan, Setup } from "../../testing/plan.ts";
import { FLIGHTS, type Rating } from "../../testing/rating.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { Facts, Item, Panel, Tiles } from "../../ui/kit/rows.tsx";
import type { Assessment } from "../analysis/assessment.ts";
import { useAssessment } from "../analysis/use-assessment.ts";
import type { LabContext, PanelProps } from "../context.ts";
import { joinSentences } from "../format.ts";
import { pilotName } from "../names.ts";
import { planOf, type Scene, showsWave } from "../sandbox/scene.ts";

/** Makes what is rated from the scene as it now is, so that no rating outlasts a change. */
type Subject = (scene: Scene) => Setup;

const STEPS = {
  pilots: msg("The pilots are flying"),
  flaws: msg("Looking for cheap ways through"),
  // Translators: the oracle is a computer pilot that sees the future.
  oracle: msg("The oracle is flying"),
};

const VERDICTS: Record<Rating["verdict"], string> = {
  // Translators: how hard a wave is: gentle, fair, hard or brutal. The threat is a percentage.
  Gentle: msg("Gentle at {threat} threat"),
  Fair: msg("Fair at {threat} threat"),
  Hard: msg("Hard at {threat} threat"),
  Brutal: msg("Brutal at {threat} threat"),
};

const EXPLOITS: Record<Attempt["kind"], string> = {
  still: msg("Beaten sitting still"),
  // Translators: the wave can be beaten without looking at the screen.
  blind: msg("Beaten blind"),
  cheeky: msg("Beaten without dodging"),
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
      <Item label={t("Rate stage")} onSelect={rate} />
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

  if (trouble) return <Panel title={t("It cannot be rated")}>{t(trouble)}</Panel>;
  return (
    <>
      {step !== "done" && (
        <div class="with-extra">
          <Panel>
            {t(STEPS[step])}
            <span
              class="track"
              role="progressbar"
              aria-label={t("Rating")}
              aria-valuenow={Math.round(share * 100)}
              style={{ "--share": share }}
            />
          </Panel>
          <Tiles columns={1}>
            <Item label={t("Cancel")} onSelect={lab.close} />
          </Tiles>
        </div>
      )}
      {rating && (
        <Panel
          title={t(VERDICTS[rating.verdict], {
            threat: percent(setup.world.threat ?? lab.sandbox.scene.threat),
          })}
        >
          <Facts
            facts={rating.pilots.map(({ name, hits, unhurt }) => [
              pilotName(name),
              // Translators: the mean hits that a pilot took, such as 1.5, and the flights with none.
              t("{hits} hits, {unhurt}/{flights} unhurt", {
                hits: decimal(hits, 1),
                unhurt,
                flights: FLIGHTS,
              }),
            ])}
          />
        </Panel>
      )}
      {Object.keys(setup.world.lasting ?? {}).length > 0 && (
        <p class="lab-note">
          {t("Every flight starts with what is now remembered. Forget, under Mind, wipes that.")}
        </p>
      )}
      {flaws && <Flaws lab={lab} {...flaws} />}
      {oracle && (
        <FindingItem
          lab={lab}
          isFlaw={!oracle.beatable}
          label={oracle.beatable ? t("Can be flown unhurt") : t("No clean flight found")}
          detail={t(describeOutcome(oracle.outcome, decimal(oracle.outcome.seconds, 1)))}
          flight={oracle.outcome.flight}
        />
      )}
      <p class="lab-note">
        {t("Pilots are models of players. The oracle sees the future. A search can miss a way through.")}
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
  const textOf = ({ routine, wins, trials }: Attempt): string =>
    joinSentences(
      ...describeRoutine(routine).map((step) => t(step)),
      t("Flights that got through: {wins} of {trials}.", { wins, trials }),
    );
  return (
    <>
      {gap ? (
        <FindingItem
          lab={lab}
          isFlaw
          label={t("A narrow safe spot")}
          detail={t("A still plane is never hit at {point}, between the squares.", {
            point: describePoint(gap),
          })}
          flight={gap.flight}
        />
      ) : (
        <FindingItem
          lab={lab}
          isFlaw={seat.safe}
          label={
            seat.safe
              ? t("Safe spots: {safe} of {total}", { safe: safe.length, total: seats.length })
              : t("No safe spot")
          }
          detail={
            seat.safe
              ? t("A still plane is never hit on a ringed square. Tap any square to watch.")
              : t(
                  "A still plane lasts {seconds} s at best. The reddest squares are worst. Tap any square to watch.",
                  { seconds: decimal(seat.seconds, 1) },
                )
          }
          flight={seat.flight}
        />
      )}
      {exploits.map((exploit) => (
        <FindingItem
          key={exploit.kind}
          lab={lab}
          isFlaw
          label={t(EXPLOITS[exploit.kind])}
          detail={textOf(exploit)}
          flight={exploit.flight}
        />
      ))}
      {exploits.length === 0 && closest && (
        <FindingItem
          lab={lab}
          isFlaw={false}
          label={t("No cheap way found")}
          detail={joinSentences(t("This came nearest."), textOf(closest))}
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
    aside={
      <small>
        {lab.sandbox.scene.flight === flight
          ? t(msgIn("a recording", "Playing"))
          : t(msgIn("a verb", "Watch"))}
      </small>
    }
    onSelect={() => lab.watch(flight)}
  />
);
