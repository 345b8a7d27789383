/** The hardest moments of a campaign and an Arms Race, on a slow processor, against a bare Phaser page on the same. */
import { campaignFlight, raceFlight } from "../kit/flights.ts";
import { timeFrames } from "../kit/meters.ts";
import { atMost, ROUNDS } from "../kit/report.ts";
import { board, frameTable, summary, throttle, timeMoment } from "../kit/slow-phone.ts";
import { frames, withTab } from "../kit/tab.ts";

const CONTROL = { sprites: 500, frames: 600 };

async function flyMoments(tab, flight) {
  const times = [];
  await board(tab, flight);
  for (const moment of flight.moments) times.push(await timeMoment(tab, flight, moment));
  return times;
}

async function flyControl(tab) {
  await tab.open(`?bullets=${CONTROL.sprites}`);
  await frames(tab, CONTROL.frames / 3);
  await throttle(tab);
  return timeFrames(tab, () => frames(tab, CONTROL.frames));
}

export async function throttled({ browser, builds }) {
  const flights = [campaignFlight(), raceFlight()];
  const rounds = [];
  for (let turn = 0; turn < ROUNDS; turn++) {
    const ours = [];
    for (const flight of flights)
      ours.push(...(await withTab(browser, await builds.game(), (tab) => flyMoments(tab, flight))));
    rounds.push({ ours, theirs: await withTab(browser, await builds.phaser(), flyControl) });
  }
  const phaser = summary(rounds.map(({ theirs }) => theirs));
  const rows = flights
    .flatMap(({ moments }) => moments)
    .map(({ name }, index) => [name, summary(rounds.map(({ ours }) => ours[index]))]);
  frameTable("Script at 6× throttling", [...rows, [`Bare Phaser, ${CONTROL.sprites} sprites`, phaser]]);
  const worst = (figure) => Math.max(...rows.map(([, moment]) => moment[figure])) / phaser[figure];
  return [
    atMost(
      "The 99th-percentile frame of the worst moment at 6× throttling, over Phaser's",
      worst("high"),
      1.5,
      2,
    ),
    atMost("The longest frame of the worst moment at 6× throttling, over Phaser's", worst("longest"), 2, 2),
  ];
}
