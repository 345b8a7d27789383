/** Chooses the one line that is on the radio, from all that is said in a run. It only reads the world. */
import { t } from "../i18n/index.ts";
import { messageOf, type Speech, ticks, type World } from "../sim/internal.ts";
import { lessonFor, type Pupil } from "./coach.ts";

type Priority = NonNullable<Speech["priority"]> | "lesson" | "tip";

export interface Line extends Omit<Speech, "priority"> {
  priority: Priority;
  /** The kind of the enemy that says it, if one does. */
  kind?: string;
  /** A sprite of what it is about. */
  icon?: string;
  isLearnt?(world: World): boolean;
}

/**
 * From the most pressing. In seconds: how long such a line can wait for its turn, and the quiet that must come before it.
 * It also waits while the last minute has had `busy` lines or more.
 */
const PRIORITIES: Record<Priority, { waits: number; quiet: number; busy?: number }> = {
  scene: { waits: 3, quiet: 0 },
  urgent: { waits: 3.5, quiet: 0 },
  story: { waits: 15, quiet: 0.3 },
  lesson: { waits: 0, quiet: 5, busy: 4 },
  aside: { waits: 8, quiet: 3, busy: 5 },
  tip: { waits: 0, quiet: 15, busy: 3 },
};
/** The story lets a lesson sink in for this long. */
const AFTER_LESSON = ticks(2);
const MINUTE = ticks(60);
const ORDER = Object.keys(PRIORITIES);

const READING = { seconds: 1.4, aLetter: 0.045 };
/** A character of Chinese, Japanese or Korean says as much as about three letters, and takes as long to read. */
const DENSE = { characters: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu, letters: 3 };
/** A line that has been up for this share of its reading time has been heard. */
const HEARD_SHARE = 0.6;
const LONGEST_LESSON = ticks(12);
/** A save holds no longer name than this. */
const LONGEST_NAME = 100;

/** It goes by the line in the player's language. */
function readingTicks(line: Line): number {
  const text = t(messageOf(line));
  const dense = text.match(DENSE.characters)?.length ?? 0;
  return ticks(READING.seconds + READING.aLetter * (text.length - dense + DENSE.letters * dense));
}

const rankOf = ({ priority }: Line): number => ORDER.indexOf(priority);

/** What an enemy says is about the fight as it is now, so it cuts in on talk. It lets another such line be read first. */
function cutsIn(next: Line, current: Line, isHeard: boolean): boolean {
  if (next.priority !== "scene" && next.priority !== "urgent") return false;
  return rankOf(next) < rankOf(current) || (rankOf(next) === rankOf(current) && isHeard);
}

interface Turn {
  line: Line;
  /** The time after which it is too late to begin it. */
  dueBy: number;
}

/** Call it after every tick, for the line to show. */
export type Radio = (world: World) => Line | undefined;

/**
 * Each line that is heard has its name added to `heard`. `start` is the world as the radio is switched on,
 * so that what was said on the tick at which a run was stored is not lost.
 */
export function createRadio(start: World, heard: Set<string>, listener: () => Pupil): Radio {
  let waiting: Turn[] = [];
  let current: Turn | undefined;
  /** The ticks that the current line takes to read. */
  let reading = 0;
  let now = 0;
  /** When the current line began, or else when the last one ended. */
  let since = Number.NEGATIVE_INFINITY;
  /** The lines of the last minute, and when each began. */
  let recent: { line: Line; at: number }[] = [];

  const hasHeard = (once: string): boolean => heard.has(once) || listener().hasHeard(once);
  const isNew = ({ once }: Line): boolean =>
    !once || !(hasHeard(once) || [current, ...waiting].some((turn) => turn?.line.once === once));

  function queue(turn: Turn): void {
    waiting = [...waiting, turn].sort((a, b) => rankOf(a.line) - rankOf(b.line) || a.dueBy - b.dueBy);
  }

  function takeIn({ events }: World): void {
    for (const event of events) {
      if (event.type !== "radio") continue;
      const line = {
        ...event,
        once: event.once?.slice(0, LONGEST_NAME),
        priority: event.priority ?? "urgent",
      };
      if (isNew(line)) queue({ line, dueBy: now + ticks(PRIORITIES[line.priority].waits) });
    }
  }

  function endIfDue(turn: Turn, world: World): void {
    const { line } = turn;
    const age = now - since;
    const isHeard = age >= HEARD_SHARE * reading;
    const isTaught = !line.isLearnt || line.isLearnt(world) || age >= LONGEST_LESSON;
    if (isHeard && isTaught && line.once) heard.add(line.once);
    const next = waiting[0]?.line;
    if (!(age >= reading && isTaught) && !(next && cutsIn(next, line, isHeard))) return;
    current = undefined;
    since = now;
    if (!isHeard && line.priority === "story") queue(turn);
  }

  function hasQuiet(priority: Priority): boolean {
    const { quiet, busy = Number.POSITIVE_INFINITY } = PRIORITIES[priority];
    const pause =
      priority === "story" && recent.at(-1)?.line.priority === "lesson" ? AFTER_LESSON : ticks(quiet);
    return now - since >= pause && recent.length < busy;
  }

  function begin(world: World): void {
    recent = recent.filter(({ at }) => now - at < MINUTE);
    const lesson = hasQuiet("lesson") ? lessonFor(world, { ...listener(), hasHeard }) : undefined;
    const [first] = waiting;
    const next =
      lesson && (!first || rankOf(lesson) < rankOf(first.line)) ? { line: lesson, dueBy: now } : first;
    if (!next || !hasQuiet(next.line.priority)) return;
    waiting = waiting.filter((turn) => turn !== next);
    current = next;
    reading = readingTicks(next.line);
    recent.push({ line: next.line, at: now });
    since = now;
  }

  takeIn(start);
  return (world) => {
    now++;
    takeIn(world);
    if (waiting.length > 0) waiting = waiting.filter(({ dueBy }) => now <= dueBy);
    if (current) endIfDue(current, world);
    if (!current) begin(world);
    return current?.line;
  };
}
