import { hasPlainWord, PSEUDO_CODE, pseudoCatalogue, pseudoEntries } from "../i18n/pseudo.ts";
import { misfitsAt } from "./harness/misfits.ts";
import { tourEveryScreen } from "./harness/tour.ts";
import { expect, test } from "./phones/kit/index.ts";

const SMALL_PHONE = { width: 320, height: 568 };
const SIZES = [SMALL_PHONE, { width: 568, height: 320 }, { width: 390, height: 844 }];

const INITIALS = "AAA";
const RADIO_SOURCES = /coach|story\/script|rival\/(lines|talk|duel)|know-your-enemy|total-recall/;
/** The radio grows upwards for a long line, but must leave the player most of the page. */
const TALLEST_RADIO = SMALL_PHONE.height / 4;

test.use({ viewport: SMALL_PHONE, hasTouch: false, isMobile: false });

/** Runs in the page. All that is read or spoken, but for names in code and the player's own words. */
function textsOnShow() {
  const ATTRIBUTES = ["aria-label", "aria-description", "title", "placeholder", "alt"];
  /** These are messages even on a row whose label is not. */
  const ALWAYS = ["data-hint", "aria-valuetext"];
  const isVerbatim = (element) => element.closest("[translate], .row small")?.matches("[translate=no]");
  return [...document.querySelectorAll("#ui *")].flatMap((element) => {
    const valuesOf = (names) => names.flatMap((name) => element.getAttribute(name) ?? []);
    const own = [...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : []));
    return [...valuesOf(ALWAYS), ...(isVerbatim(element) ? [] : [...own, ...valuesOf(ATTRIBUTES)])];
  });
}

/** Runs in the page. */
function showLongestHint() {
  const rows = [...document.querySelectorAll("[data-hint]")];
  rows.sort((a, b) => b.dataset.hint.length - a.dataset.hint.length)[0]?.focus({ preventScroll: true });
}

test("in a language 40% longer, no screen has text outside the catalogue, or any that does not fit", async ({
  phone,
  page,
}) => {
  const entries = await pseudoEntries();
  await page.route(`**/languages/${PSEUDO_CODE}/messages-*`, (route) =>
    route.fulfill({ json: pseudoCatalogue(entries) }),
  );
  const faults = [];
  const outside = new Map();

  async function tryLongestRadioLines() {
    const lines = entries
      .filter(({ files }) => files.some((file) => RADIO_SOURCES.test(file)))
      // A plural is tried in its last form, and each value is a figure.
      .map(({ translation }) => translation.replace(/^.*\} other \{|\}\}$/g, "").replace(/\{\w+\}/g, "10"))
      .sort((a, b) => b.length - a.length);
    expect(lines.length).toBeGreaterThan(100);
    for (const line of lines.slice(0, 10)) {
      const height = await page.locator(".said").evaluate((said, line) => {
        said.lastChild.lastChild.data = line;
        return said.offsetHeight;
      }, line);
      if (height > TALLEST_RADIO) faults.push(`The radio is ${height} px tall with "${line}"`);
      faults.push(...(await page.evaluate(misfitsAt, [SMALL_PHONE])));
    }
  }

  async function visit(name) {
    await page.evaluate(showLongestHint);
    for (const text of await page.evaluate(textsOnShow))
      if (hasPlainWord(text.replace(INITIALS, ""))) outside.set(text, name);
    faults.push(...(await page.evaluate(misfitsAt, SIZES)).map((misfit) => `${name} at ${misfit}`));
    if (name === "Flight") await tryLongestRadioLines();
  }

  await tourEveryScreen(phone, visit, { code: PSEUDO_CODE, entries });
  expect([...faults, ...[...outside].map(([text, name]) => `${name} has "${text}"`)]).toEqual([]);
});
