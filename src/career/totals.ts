/**
 * Lifetime totals. Each device adds only to its own log, and two copies of a log merge by the larger figure,
 * so no import can count anything twice.
 */

import type { Career, Counts, Save } from "../save/save.ts";
import { MODE_RULES, type Mode, sum, type Tally, talliesOf, type World } from "../sim/internal.ts";

/** So that nothing is gained by drawing a stage out, or by flying only the one with most to offer. */
export const FEATS_A_STAGE = 10;

/** Bonuses that take no skill. */
const WINDFALLS = ["surplus", "cancel"];

const featsIn = ({ feats }: Tally): number =>
  sum(Object.entries(feats).map(([name, count]) => (WINDFALLS.includes(name) ? 0 : count)));

/** A round of a race is half as long as a stage, and the first are easy. So each pays more than the last, up to the most. */
export const FEATS_A_ROUND = { step: 2, most: 6 };

/** Only a stage whose boss is shot down pays it, or a run that is quit after its first waves would pay best. */
function featMeritFor(tally: Tally, { race }: World): number {
  const most = race ? Math.min(FEATS_A_ROUND.most, FEATS_A_ROUND.step * tally.stage) : FEATS_A_STAGE;
  return tally.bonus > 0 ? Math.min(most, featsIn(tally)) : 0;
}

const isFlown = ({ kills }: Tally): number => Number(kills > 0);

const PER_STAGE = {
  stages: isFlown,
  bosses: ({ bonus }) => Number(bonus > 0),
  kills: ({ kills }) => kills,
  nearMisses: ({ nearMisses }) => nearMisses,
  deaths: ({ deaths }) => deaths,
  feats: featsIn,
} satisfies Record<string, (tally: Tally) => number>;

/** Besides those, the ticks flown, the merit for feats, the upgrades picked, the runs of each mode and the missions of each stage. */
export type Total =
  keyof typeof PER_STAGE | "ticks" | "featMerit" | "picks" | `runs of ${Mode}` | `mission ${number}`;

/** What a run comes to so far. */
export function totalsIn(world: World): Counts {
  const { tick, mode, stage, tally } = world;
  const tallies = talliesOf(world);
  return {
    ticks: tick,
    featMerit: sum(world.cleared.map((each) => featMeritFor(each, world))),
    ...(world.race && { picks: world.player.upgrades.length }),
    [`runs of ${mode}`]: Math.max(...tallies.map(isFlown)),
    ...Object.fromEntries(Object.entries(PER_STAGE).map(([name, count]) => [name, sum(tallies.map(count))])),
    ...(MODE_RULES[mode].boards === "stage" && { [`mission ${stage}`]: isFlown(tally) }),
  };
}

export const totalOf = ({ logs }: Career, name: Total): number =>
  sum(logs.map(({ totals }) => totals[name] ?? 0));

export const largerOf = (ours: Counts, theirs: Counts): Counts => ({
  ...ours,
  ...Object.fromEntries(
    Object.entries(theirs).filter(([name, count]) => count > (ours[name] ?? Number.NEGATIVE_INFINITY)),
  ),
});

export function joinLogs(ours: Career["logs"], theirs: Career["logs"]): Career["logs"] {
  const byDevice = new Map<string, Counts>();
  for (const { device, totals } of [...ours, ...theirs])
    byDevice.set(device, largerOf(byDevice.get(device) ?? {}, totals));
  return [...byDevice].map(([device, totals]) => ({ device, totals }));
}

/** Adds to this device's log what a run has gained between two of its `totalsIn`. */
export function withTotals(save: Save, before: Counts, after: Counts): Save {
  const { device = Math.random().toString(36).slice(2), career } = save;
  const own = career.logs.find((log) => log.device === device)?.totals ?? {};
  const raised = Object.entries(after).map(([name, count]) => [
    name,
    (own[name] ?? 0) + count - (before[name] ?? 0),
  ]);
  const logs = joinLogs(career.logs, [{ device, totals: Object.fromEntries(raised) }]);
  return { ...save, device, career: { ...career, logs } };
}
