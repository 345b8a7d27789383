/** Whether three years of play slow any frame. A change of stage is flown, since that is when most is saved. */
import assert from "node:assert/strict";
import { SAVE_KEY } from "../../browser/harness/save.ts";
import { threeYears } from "../../save/rows.ts";
import { campaignFlight } from "../kit/flights.ts";
import { atMost } from "../kit/report.ts";
import { board, frameTable, summary, timeMoment } from "../kit/slow-phone.ts";
import { withTab } from "../kit/tab.ts";

const ROUNDS = 5;
/** The longest frames of two rounds with the same save differ by up to about this much. */
const NOISE = 1.25;

function oldSave() {
  const rows = threeYears();
  return { ...rows, calendar: Object.fromEntries(rows.scores.map(({ date }) => [date, 0])) };
}

async function round(tab, flight, save) {
  await board(tab, flight, save);
  // The rows move to the archive as the game opens.
  await tab.page.waitForFunction(
    (key) => JSON.parse(localStorage.getItem(key)).scores.length === 0,
    SAVE_KEY,
  );
  const times = await timeMoment(tab, flight, flight.changes[0]);
  assert.equal((await tab.saved()).scores.length, save.scores?.length ?? 0);
  return times;
}

export async function save({ browser, builds }) {
  const flight = campaignFlight();
  const saves = { empty: {}, "three years": oldSave() };
  const rounds = { empty: [], "three years": [] };
  for (let turn = 0; turn < ROUNDS; turn++) {
    for (const [name, given] of Object.entries(saves))
      rounds[name].push(await withTab(browser, await builds.game(), (tab) => round(tab, flight, given)));
  }
  const rows = Object.entries(rounds).map(([name, each]) => [name, summary(each)]);
  frameTable("A change of stage at 6×", rows);
  const [empty, old] = rows.map(([, { longest }]) => longest);
  return [atMost("Longest frame with a three-year save, over an empty one", old / empty, NOISE, 2)];
}
