/** Puts the pilots that flew one subject in order. */
import type { Report } from "./report.ts";

/** What counts, most first. Every pilot that loses has used up as many hits, so losers go by how long they lasted. */
function meritsOf({ mean, runs }: Report): number[] {
  const lostAll = runs.every(({ result }) => result === "lost");
  return [mean.won, mean.stage, Number(!lostAll), lostAll ? mean.seconds : -mean.hits, mean.score];
}

function isBetter(report: Report, other: Report): boolean {
  const [own, others] = [meritsOf(report), meritsOf(other)];
  const gap = own.map((merit, index) => merit - (others[index] as number)).find((each) => each !== 0);
  return (gap ?? 0) > 0;
}

/** The best is 1. Pilots with the same figures share a rank. */
export const ranked = (reports: Report[]): Report[] =>
  reports.map((report) => ({
    ...report,
    rank: 1 + reports.filter((other) => isBetter(other, report)).length,
  }));
