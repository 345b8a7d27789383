/** A first visit over a slow link. */
import { BUDGET_BYTES, totalOf } from "../kit/downloads.ts";
import { SLOW_LINK } from "../kit/link.ts";
import { atMost, count, median, ROUNDS, table } from "../kit/report.ts";
import { withTab } from "../kit/tab.ts";

/** Ours is usable when its picture is drawn and its menu is up, in its own font. Phaser's only has to draw. */
const IS_USABLE = {
  game: () => probe.draws > 0 && document.querySelector("button") && document.fonts.check("16px Tiny5"),
  phaser: () => probe.draws > 0 && window.bullets.length > 0,
};

async function visit({ page, open }, name) {
  await page.addInitScript(
    `addEventListener("readystatechange", () => (window.usable ??= probe.until(${IS_USABLE[name]})), true)`,
  );
  await open();
  return page.evaluate(() => window.usable);
}

export async function loading({ browser, builds }) {
  const files = { game: await builds.game(), phaser: await builds.phaser() };
  const times = { game: [], phaser: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of Object.keys(times)) {
      times[name].push(await withTab(browser, files[name], (tab) => visit(tab, name), SLOW_LINK));
    }
  }
  const [ours, theirs] = Object.values(times).map(median);
  table([
    ["First visit at 1.6 Mbit/s", "Squadron", "Phaser"],
    ["Navigation to a usable page (ms)", count(ours), count(theirs)],
    ["All that is ever downloaded (bytes gzipped)", count(totalOf(files.game)), count(totalOf(files.phaser))],
  ]);
  return [
    atMost("Time to a usable title, over Phaser's", ours / theirs, 1, 2),
    atMost("Download (bytes gzipped)", totalOf(files.game), BUDGET_BYTES),
  ];
}
