import { entriesOf, localesIn } from "../../scripts/messages/compile.ts";
import { misfitsAt } from "./harness/misfits.ts";
import { tourEveryScreen } from "./harness/tour.ts";
import { expect, test } from "./phones/kit/index.ts";

const SMALL_PHONE = { width: 320, height: 568 };

test.use({ viewport: SMALL_PHONE, hasTouch: false, isMobile: false });

/** Runs in the page. The words on show that are split over two lines. */
function brokenWords() {
  const texts = document.createTreeWalker(document.querySelector("#ui"), NodeFilter.SHOW_TEXT);
  const range = new Range();
  const broken = [];
  while (texts.nextNode()) {
    const { parentElement: element, data: text } = texts.currentNode;
    const isSpoken = element.closest(".spoken") || getComputedStyle(element).clipPath === "inset(50%)";
    if (isSpoken || !element.checkVisibility({ visibilityProperty: true })) continue;
    for (const { 0: word, index } of text.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]{2,}\.?/gu)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const tops = [...range.getClientRects()]
        .filter(({ width }) => width > 0)
        .map(({ top }) => Math.round(top));
      if (new Set(tops).size > 1) broken.push(`"${word}" is broken`);
    }
  }
  return broken;
}

for (const code of localesIn()) {
  test(`in ${code}, every screen fits the smallest phone with no word broken`, async ({ phone, page }) => {
    const faults = [];
    async function visit(name) {
      const found = [
        ...(await page.evaluate(brokenWords)),
        ...(await page.evaluate(misfitsAt, [SMALL_PHONE])),
      ];
      faults.push(...found.map((fault) => `${name}: ${fault}`));
    }
    await tourEveryScreen(phone, visit, { code, entries: entriesOf(code) });
    expect(faults).toEqual([]);
  });
}
