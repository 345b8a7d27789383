/** `audit` against `rate`, in processor time, on every eighth of the game's waves. */
import { WAVES } from "../../../src/sim/tooling.ts";
import { audit, rate } from "../../../src/testing/index.ts";
import { atMost, count, median, table } from "../kit/report.ts";

function secondsOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

export function auditing() {
  const names = [...WAVES.keys()].filter((_, index) => index % 8 === 0);
  // Whichever ran first would otherwise pay for compiling the simulation.
  rate(names[0]);
  const times = names.map((name) => [secondsOf(() => rate(name)), secondsOf(() => audit(name))]);
  const ratios = times.map(([rated, audited]) => audited / rated);
  const [rated, audited] = [0, 1].map((column) => median(times.map((row) => row[column])));
  table([
    ["Waves", "Median rate, s", "Median audit, s", "Median ratio", "Worst ratio"],
    [
      `${names.length}`,
      ...[rated, audited, median(ratios), Math.max(...ratios)].map((each) => count(each, 2)),
    ],
  ]);
  return [atMost("Auditing a wave, times rating it", median(ratios), 1.5, 2)];
}
