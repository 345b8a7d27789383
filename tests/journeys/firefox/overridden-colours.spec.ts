/** Settings → Contrast Control → Custom, with black on white. */
import { STAGES } from "../../../src/sim/content/index.ts";
import { expect, test } from "../kit/index.ts";
import { coloursIn } from "../kit/pixels.ts";

test.use({
  preferences: { "browser.display.document_color_use": 2, "browser.display.use_system_colors": false },
});

/** Runs in the page. Gives the box of the highlighted row's first words. */
function highlightedWords() {
  const range = new Range();
  range.selectNode(document.createTreeWalker(document.activeElement, NodeFilter.SHOW_TEXT).nextNode());
  return range.getBoundingClientRect().toJSON();
}

test("the highlighted row can be read on each screen", async ({ game }) => {
  const ways = { Title: [], Settings: ["Settings"], Missions: ["Back", "Modes", "Missions"] };
  for (const [name, steps] of Object.entries({ ...ways, Paused: [`Fly ${STAGES[0].title}`, "Pause"] })) {
    await game.tap(...steps);
    await expect(async () => {
      const colours = coloursIn(await game.look(name), await game.read(highlightedWords)).map(String);
      expect([colours.includes("0,0,0"), colours.includes("255,255,255")], name).toEqual([true, true]);
    }).toPass({ timeout: 20_000 });
  }
});
