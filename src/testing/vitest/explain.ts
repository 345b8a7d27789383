/** Adds a failed test's flights to its message. */
import { chai, type RunnerTestCase } from "vitest";
import type { Flight } from "../flight.ts";
import { currentTest } from "./current-test.ts";
import { save, shortLink } from "./files.ts";

/** A test that flies many seeds explains only its last few flights. */
const MOST_FLIGHTS = 3;
const MOST_LINES = 80;
/** Enough of the stack to reach the test's own line from a helper or two. */
const CALLER_FRAMES = 5;

const NO_FLIGHT =
  "To see the flight that failed, check it with expect(), or fly the counterexample in a test of its own.";

interface Entry {
  flight: Flight;
  /** Where in the test it was flown. */
  caller: string;
  /** An assertion has been made since. */
  judged: boolean;
}

interface Log {
  entries: Entry[];
  /** The last assertion to fail, and the flights as they then stood. */
  failure?: { message: string; entries: Entry[] };
}

const logs = new WeakMap<object, Log>();

// A property test catches its failures and flies on, so its last flights are often ones that passed.
const assertion = chai.Assertion.prototype;
const { assert } = assertion;
assertion.assert = function (this: typeof assertion, ...args: Parameters<typeof assert>): void {
  const test = currentTest();
  const log = test && logs.get(test);
  for (const entry of log?.entries ?? []) entry.judged = true;
  try {
    assert.apply(this, args);
  } catch (error) {
    if (log) log.failure = { message: (error as Error).message, entries: log.entries };
    throw error;
  }
};

function shortened(text: string): string {
  const lines = text.split("\n");
  const more = lines.length - MOST_LINES;
  return more > 0
    ? [...lines.slice(0, MOST_LINES), `…and ${more} more lines in flight.timeline()`].join("\n")
    : text;
}

const report = (test: RunnerTestCase, { flight }: Entry): string =>
  `${shortened(flight.timeline())}\n\nPlot: ${save(test, "svg", flight.plot(test.name))}\nLab:  ${shortLink(test, flight.link())}`;

/** Nothing, if a property failed in some way that was not seen. */
function culprits({ entries, failure }: Log, error: { message: string; cause?: unknown }): Entry[] {
  const message = `${error.message}\n${(error.cause as Error | undefined)?.message}`;
  if (failure && message.includes(failure.message)) return failure.entries;
  return error.message.startsWith("Property failed") ? [] : entries;
}

function logOf(test: RunnerTestCase): Log {
  const known = logs.get(test);
  if (known) return known;
  const log: Log = { entries: [] };
  logs.set(test, log);
  test.context.onTestFinished(() => void logs.delete(test));
  test.context.onTestFailed(({ task }) => {
    const error = task.result?.errors?.at(-1);
    if (!error) return;
    const reports = culprits(log, error).map((entry) => report(test, entry));
    error.message += `\n\n${reports.join("\n\n") || NO_FLIGHT}\n`;
  });
  return log;
}

/** If the running test fails, adds this flight's timeline to the failure and saves its plot. Gives the flight back. */
export function explain(flight: Flight): Flight {
  const test = currentTest();
  if (!test) return flight;
  const log = logOf(test);
  const frames = new Error().stack?.split("\n").slice(0, CALLER_FRAMES + 1) ?? [];
  // A library may call the same line by several ways, as fast-check does when it shrinks.
  const caller = frames.filter((frame) => !/node_modules|node:/.test(frame)).join();
  // A flight from this same line that has been judged belongs to an earlier round of a loop.
  const earlier = log.entries.filter((entry) => !(entry.judged && entry.caller === caller));
  log.entries = [...earlier, { flight, caller, judged: false }].slice(-MOST_FLIGHTS);
  return flight;
}
