/** The audit itself. It takes and gives plain data, so the lab can run it in a worker. */
import { type Content, check, createRng, inEnglish, perTick, wholeFrom } from "../../sim/internal.ts";
import { contentFor, type Setup } from "../plan.ts";
import { type Course, createCourse } from "./course.ts";
import { describeOutcome, describePoint } from "./describe.ts";
import { findGap } from "./gaps.ts";
import { flyOracle, isFlawless, type OracleFlight } from "./oracle.ts";
import type { Attempt, AuditReport, Seat } from "./report.ts";
import { isExploit, search, tryOut } from "./search.ts";
import { mapSeats, sit } from "./seats.ts";
import { type AuditSettings, type Settings, SettingsSchema } from "./settings.ts";

type OnProgress = (share: number) => void;

const KINDS = ["still", "blind", "cheeky"] as const;
/** The search for a still routine starts from this many of the seats that lasted longest. */
const LEADS = 3;
/** Where on the progress bar the search and the oracle begin. */
const PROGRESS = { search: 0.3, oracle: 0.7 };
/** The oracle's share of the bar is half full after this many seconds of its flight. */
const ORACLE_HALFWAY = { encounter: 8, run: 120 };

/** `content` has the kinds that the setup names. `onProgress` is given the share done. */
export function auditFlight(
  setup: Setup,
  content: Content,
  given: AuditSettings = {},
  onProgress: OnProgress = () => undefined,
): AuditReport {
  const settings = check("options", SettingsSchema, given);
  const { checks, trials, effort, routines } = settings;
  if (effort === 0 && routines.length === 0 && checks.every((each) => each === "exploits"))
    throw new RangeError(
      "options.effort: expected more than 0, or some routines, or there is nothing to try",
    );
  const course = createCourse(withSettings(setup, content, settings), content, settings);
  const between = (from: number, to: number) => (share: number) => onProgress(from + share * (to - from));

  const heatMap = checks.includes("safeSpots") ? mapSeats(course, trials, between(0, PROGRESS.search)) : [];
  const seats = withGap(course, heatMap.flat(), settings, setup.world.seed);
  const attempts = checks.includes("exploits")
    ? attemptsOn(course, settings, setup.world.seed, seats, between(PROGRESS.search, PROGRESS.oracle))
    : [];
  const exploits = attempts.filter((attempt) => isExploit(attempt, settings));
  const safeSpots = seats.filter(({ safe }) => safe).map(({ x, y, flight }) => ({ x, y, flight }));
  const { beatable, oracle } = checks.includes("beatable")
    ? beat(course, seats, between(PROGRESS.oracle, 1))
    : { beatable: true, oracle: null };
  return {
    passed: beatable && safeSpots.length + exploits.length === 0,
    ...{ beatable, oracle, safeSpots, heatMap, exploits },
    nearest: attempts.filter((attempt) => !exploits.includes(attempt)),
    flights: course.flights,
  };
}

/** Refuses a setting that the subject would pass over. */
function withSettings(setup: Setup, content: Content, { after, stripped, toStage }: Settings): Setup {
  const { boss, scene, mode } = setup.world;
  if (toStage !== undefined) {
    if (boss || scene || mode) throw new RangeError("options.toStage: it is only for the campaign");
    check("options.toStage", wholeFrom(1, contentFor(setup, content).stages.length), toStage);
  }
  if (after === undefined && !stripped) return setup;
  if (!boss) throw new RangeError(`options.${stripped ? "stripped" : "after"}: it is only for a boss`);
  return { ...setup, join: { after: after ?? 0, stripped: stripped ?? false } };
}

function withGap(course: Course, seats: Seat[], { effort, trials }: Settings, seed: number): Seat[] {
  const isWorthLooking = seats.length > 0 && !seats.some(({ safe }) => safe) && !course.isRun && effort > 0;
  const gap = isWorthLooking && findGap(course, createRng(seed), effort, trials);
  return gap ? [...seats, gap] : seats;
}

function attemptsOn(
  course: Course,
  settings: Settings,
  seed: number,
  seats: Seat[],
  onProgress: OnProgress,
): Attempt[] {
  const given = settings.routines.map((routine) => tryOut(course, routine, settings));
  if (settings.effort === 0) return given;
  // Of seats that lasted as long, the lowest comes first: it is where a player already is.
  const leads = seats
    .toReversed()
    .sort((a, b) => Number(b.safe) - Number(a.safe) || (a.safe ? 0 : b.seconds - a.seconds))
    .slice(0, LEADS)
    .map(({ x, y }) => ({ points: [{ x, y }] }));
  const found = KINDS.map((kind, index) =>
    search(course, settings, {
      kind,
      rng: createRng(seed, index),
      leads: kind === "still" ? leads : [],
      onProgress: (share) => onProgress((index + share) / KINDS.length),
    }),
  );
  return [...given, ...found];
}

function askOracle(course: Course, onProgress: OnProgress): OracleFlight {
  const halfway = ORACLE_HALFWAY[course.isRun ? "run" : "encounter"];
  return flyOracle(course, (flown) => onProgress(perTick(flown) / (perTick(flown) + halfway)));
}

/** The oracle's part of an audit alone, before it is put into words. */
export const auditWithOracle = (setup: Setup, content: Content, onProgress: OnProgress): OracleFlight =>
  askOracle(createCourse(setup, content, check("options", SettingsSchema, {})), onProgress);

function beat(
  course: Course,
  seats: Seat[],
  onProgress: OnProgress,
): Pick<AuditReport, "beatable" | "oracle"> {
  const { beatable, outcome } = askOracle(course, onProgress);
  const oracle = {
    description: inEnglish(describeOutcome(outcome, outcome.seconds.toFixed(1))),
    flight: outcome.flight,
  };
  if (beatable) return { beatable, oracle };
  // The oracle sets out from the usual place and looks only so far ahead, so it can miss a safe seat.
  const seat = seats.find((each) => each.safe && isFlawless(sit(course, each, 0)));
  if (!seat) return { beatable, oracle };
  const description = `${oracle.description} A plane that sits at ${describePoint(seat)} gets through unhurt.`;
  return { beatable: true, oracle: { description, flight: seat.flight } };
}
