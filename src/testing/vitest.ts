/** `softkey-squadron/vitest`: the test kit, with a `fly` that explains itself when its test fails. */
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { onTestFailed, TestRunner } from "vitest";
import type { Flight } from "./flight.ts";
import { fly as flyQuietly } from "./fly.ts";

export * from "./index.ts";

const PLOTS = "test-results/flights";
/** A test that flies many seeds explains only its last few flights. */
const MOST_FLIGHTS = 3;
const MOST_LINES = 80;

const flightsByTest = new WeakMap<object, Flight[]>();

function shortened(text: string): string {
  const lines = text.split("\n");
  const more = lines.length - MOST_LINES;
  return more > 0
    ? [...lines.slice(0, MOST_LINES), `…and ${more} more lines in flight.timeline()`].join("\n")
    : text;
}

function report(flight: Flight, title: string, stem: string): string {
  const file = join(PLOTS, `${stem}.svg`);
  mkdirSync(PLOTS, { recursive: true });
  writeFileSync(file, flight.plot(title));
  return `${shortened(flight.timeline())}\n\nPlot: ${file}\nLab:  ${flight.link()}`;
}

/** If the running test fails, adds this flight's timeline to the failure and saves its plot. Gives the flight back. */
export function explain(flight: Flight): Flight {
  const test = TestRunner.getCurrentTest();
  if (!test) return flight;
  if (!flightsByTest.has(test)) {
    onTestFailed(({ task }) => {
      const words = `${basename(task.file.name)} ${task.name}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
      const stem = `${[...words.join("-")].slice(0, 50).join("")}-${task.id.replace(/^-/, "")}`;
      const reports = flightsByTest
        .get(test)
        ?.map((each, index) => report(each, task.name, `${stem}-${index + 1}`));
      flightsByTest.delete(test);
      const [error] = task.result?.errors ?? [];
      if (error) error.message += `\n\n${reports?.join("\n\n")}\n`;
    });
  }
  flightsByTest.set(test, [...(flightsByTest.get(test) ?? []), flight].slice(-MOST_FLIGHTS));
  return flight;
}

export const fly: typeof flyQuietly = (subject, options) => explain(flyQuietly(subject, options));
