/** Steps from a falling plane to one that bears a grudge. Each goal is checked by flying the enemy, so any way of meeting it counts. */

import { decimal } from "../../i18n/format.ts";
import { msg, t } from "../../i18n/index.ts";
import { distance, type EnemyKind, type Message, type Point, showcase } from "../../sim/internal.ts";
import { PACK_VERSION, type PackMind } from "../../sim/tooling.ts";
import type { FlightRecord, Track } from "../../testing/flight.ts";
import type { FlyOptions } from "../../testing/options.ts";
import { runFlight } from "../../testing/run.ts";
import { place } from "../../testing/subject.ts";
import type { Draft } from "../editor/draft.ts";
import { packedTitle } from "../format.ts";

export interface Lesson {
  /** The save keeps its tick by this name. */
  name: string;
  title: string;
  goal: string;
  /** Shown once the goal is met. */
  moral: string;
  start: PackMind;
  /** Why the goal is not met yet, with a hint. `kinds` are the pack's. */
  faultIn(kind: EnemyKind, kinds: EnemyKind[]): Message | undefined;
}

const START = { x: 120, y: 40 };
const CORNERS = [
  { x: 20, y: 360 },
  { x: 220, y: 360 },
];
/** In px. */
const CAUGHT = 24;
/** The dodger's health in its trial, whatever it has been given, so that armour cannot stand in for wit. */
const FRAIL = 2;

const trial = (kind: EnemyKind, kinds: EnemyKind[], options: FlyOptions, hp?: number): FlightRecord =>
  runFlight(place(kind.name, { ...START, hp }), { kinds, seconds: 8, ghost: true, ...options });

const nearest = (kind: EnemyKind, kinds: EnemyKind[], player: Point): number =>
  trial(kind, kinds, { player }).enemy().closest;

const FALL = { use: "moves.fall", speed: 40 };
const SWAY = { use: "moves.sway", depth: 60, swing: 30 };
const GUN = { use: "guns.single" };

export const LESSONS: Lesson[] = [
  {
    name: "gun",
    title: msg("1. A gun"),
    goal: msg("Make a falling plane fire three times."),
    moral: msg("Its delays are drawn from a bell curve: see Mind."),
    // Slowly, so that the slowest gun has time.
    start: { states: { fly: { does: [{ ...FALL, speed: 20 }] } } },
    faultIn(kind, kinds) {
      const { events } = trial(kind, kinds, { player: CORNERS[0], seconds: 12 });
      const { length } = events.filter(({ type }) => type === "volley" || type === "beam");
      if (length === 0)
        // Translators: names in code, which the lab shows in English: Fly.
        return msg("Make it fire. Open its state, Fly, and add a gun.");
      if (length >= 3) return undefined;
      // Translators: names in code, which the lab shows in English: Mean delay.
      return msg("It fired {fired} of 3 times. Shorten the gun's mean delay.", { fired: length });
    },
  },
  {
    name: "chaser",
    title: msg("2. A chaser"),
    goal: msg("Make it catch a plane in either corner."),
    // Translators: names in code, which the lab shows in English: Tracker, Intercept.
    moral: msg("A tracker goes where you are, and Intercept where you will be."),
    start: { states: { fly: { does: [FALL, GUN] } } },
    faultIn(kind, kinds) {
      const gap = Math.max(...CORNERS.map((corner) => nearest(kind, kinds, corner)));
      return gap > CAUGHT
        ? // Translators: names in code, which the lab shows in English: Fly, Fall, Tracker.
          msg(
            "It misses a plane in the corner by {gap} px. In Fly, open Fall and swap it for Moves, Tracker.",
            { gap: Math.round(gap) },
          )
        : undefined;
    },
  },
  {
    name: "dodger",
    title: msg("3. A dodger"),
    goal: msg("Make it sidestep your fire, and live for two seconds."),
    moral: msg("It tires, which is what makes it fair."),
    start: { states: { fly: { does: [FALL, GUN] } } },
    faultIn(kind, kinds) {
      const { fate, lifetime, path } = trial(
        kind,
        kinds,
        { player: { x: START.x, y: 380 }, fire: true, seconds: 2 },
        FRAIL,
      ).enemy();
      const calm = trial(kind, kinds, { player: { x: START.x, y: 380 }, seconds: 2 }, FRAIL).enemy().path;
      const reacts = path.some((sample, tick) => distance(sample, calm[tick] ?? sample) > kind.halfWidth);
      if (!reacts)
        // Translators: names in code, which the lab shows in English: Fly, Dodge.
        return msg("It flies the same under fire. In Fly, add Moves, Dodge.");
      return fate === "flying"
        ? undefined
        : // Translators: names in code, which the lab shows in English: Dodge, Foresight, Warning.
          msg("It lasted {seconds} s. Give Dodge more foresight, or a shorter warning.", {
            seconds: decimal(lifetime, 1),
          });
    },
  },
  {
    name: "hunter",
    title: msg("4. A hunter"),
    goal: msg("Make it wait until you come near, and then chase."),
    moral: msg("That is a state machine. Add a way back, and it can be lost."),
    start: {
      states: {
        wait: { does: [SWAY] },
        chase: { tell: "alert", does: [{ use: "moves.tracker" }, GUN] },
      },
    },
    faultIn(kind, kinds) {
      if (nearest(kind, kinds, CORNERS[0] as Point) < 150)
        return msg("It comes for a plane that is far away. Let it wait until one is near.");
      const gap = nearest(kind, kinds, { x: 160, y: 130 });
      return gap > CAUGHT
        ? // Translators: names in code, which the lab shows in English: Wait, Player within, Chase.
          msg("It ignores a plane 100 px away. In Wait, add the exit Player within, far enough, to Chase.")
        : undefined;
    },
  },
  {
    name: "tree",
    title: msg("5. A tree"),
    goal: msg("Make it fight while it is whole, and flee once it is hurt."),
    // Translators: names in code, which the lab shows in English: Selector.
    moral: msg("A selector asks again every tick, so order is priority."),
    start: {
      states: {
        think: {
          does: [
            {
              use: "tree.selector",
              children: [{ use: "tree.parallel", children: [SWAY, GUN] }, { use: "moves.flee" }],
            },
          ],
        },
      },
    },
    faultIn(kind, kinds) {
      const [whole, hurt] = [undefined, 1].map((hp) =>
        trial(kind, kinds, { player: { x: START.x, y: 300 } }, hp).enemy(),
      ) as [Track, Track];
      if (whole.fate !== "flying" || whole.volleys.length === 0)
        // Translators: names in code, which the lab shows in English: Flee, Sequence, Health below.
        return msg("It will not fight. Wrap Flee in a Sequence, and add When, Health below above Flee.");
      return hurt.fate === "escaped"
        ? undefined
        : // Translators: names in code, which the lab shows in English: Parallel, Think, Selector, Flee.
          msg("It never flees, as Parallel never fails. In Think, open Selector and move Flee up.");
    },
  },
  {
    name: "memory",
    title: msg("6. A grudge"),
    goal: msg("Make it come back angry, once you have shot it down."),
    moral: msg("Watch the next go. Forget, under Mind, wipes it."),
    start: {
      states: {
        calm: { does: [SWAY] },
        rage: { tell: "alert", does: [{ use: "moves.tracker" }, GUN] },
      },
    },
    faultIn(kind, kinds) {
      const player = { x: START.x, y: 300 };
      const go = (before?: FlightRecord): FlightRecord =>
        trial(kind, kinds, { player, lasting: before?.world.lasting });
      const isAngry = (flight: FlightRecord): boolean =>
        flight.enemy().closest <= CAUGHT || flight.shots.length > 0;
      const spared = go();
      if (isAngry(spared) || isAngry(go(spared)))
        return msg("It is angry though nobody has shot it. Count its losses, and wait for one.");
      const shot = trial(kind, kinds, { player, fire: true }, 1);
      if (isAngry(go(shot))) return undefined;
      return JSON.stringify(shot.world.lasting) === JSON.stringify(spared.world.lasting)
        ? // Translators: names in code, which the lab shows in English: Remember, Lasting, Board.
          msg("It forgets being shot. Under Always, add Traits, Remember, with the Lasting board.")
        : // Translators: names in code, which the lab shows in English: Calm, Remembers, Lasting, Board.
          msg("It remembers, and stays calm. In Calm, add the exit Remembers, with the Lasting board.");
    },
  },
];

const PUPIL = "pupil";

/** The save knows a lesson's pack by this name, so it is the same in every language. */
const packNameOf = ({ title }: Lesson): string => `Lesson ${title}`;

export const lessonKeptAs = (name: string): Lesson | undefined =>
  LESSONS.find((each) => packNameOf(each) === name);

/** A pack's name as it is shown: a lesson's is translated, and any other is the player's own. */
export function packTitle(name: string): string {
  const lesson = lessonKeptAs(name);
  return lesson ? t("Lesson {title}", { title: t(lesson.title) }) : packedTitle(name);
}

export const draftOfLesson = (lesson: Lesson): Draft => ({
  pack: {
    version: PACK_VERSION,
    name: packNameOf(lesson),
    enemies: [{ name: PUPIL, hp: 8, size: [22, 20], mind: lesson.start }],
    waves: [],
  },
  wave: showcase(PUPIL),
});
