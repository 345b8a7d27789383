/** To the game, a zoomed page is a smaller page. */
import { STAGES } from "../../src/sim/content/index.ts";
import { pressButton } from "./harness/title.ts";
import { expect, test } from "./phones/kit/index.ts";

/** Runs in the page. Gives the words that cross a side of their button, their panel or the page, and the buttons that leave it. */
function cutOff() {
  const page = { left: 0, right: innerWidth };
  const crosses = ({ left, right }, frame) => left < frame.left - 1 || right > frame.right + 1;
  const found = [];
  const texts = document.createTreeWalker(document.querySelector("#ui"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    // The inspector keeps the lines that it has no room for out of sight.
    if (!parentElement.checkVisibility() || parentElement.closest(".state-details")) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    const frame =
      parentElement.closest(".slider-body, .row, button, .panel")?.getBoundingClientRect() ?? page;
    const { webkitTextFillColor, textShadow } = getComputedStyle(parentElement);
    if (webkitTextFillColor === "rgba(0, 0, 0, 0)" && textShadow === "none")
      found.push(`${data}, with no ink`);
    if (box.width > 0 && (crosses(box, frame) || crosses(box, page))) found.push(data);
  }
  for (const button of document.querySelectorAll("button")) {
    const box = button.getBoundingClientRect();
    const isBelow = box.bottom > innerHeight + 1 && button.closest(".deck, .softkeys, .tabs");
    if (crosses(box, page) || isBelow) found.push(button.textContent);
  }
  return found;
}

/** Each step is a button to press. After all but Back, the screen is checked and a picture of it is kept. */
async function tour(phone, ...steps) {
  for (const step of steps) {
    await pressButton(phone.page, step, (button) => button.dispatchEvent("click"));
    if (step !== "Back") await check(phone, step);
  }
}

async function check({ page, frames }, name) {
  await frames(1);
  await page.screenshot({
    path: test.info().outputPath(`${name.replace(":", "")}.png`),
    animations: "disabled",
  });
  expect.soft(await page.evaluate(cutOff), name).toEqual([]);
}

const ZOOMED = {
  "150%": { width: 260, height: 563 },
  "200%": { width: 195, height: 422 },
  "200%, sideways": { width: 422, height: 195 },
};

for (const [zoom, viewport] of Object.entries(ZOOMED)) {
  test.describe(`on a phone zoomed to ${zoom}`, () => {
    test.use({ viewport });

    test("no word or button of the menus and the lab is cut off", async ({ phone }) => {
      await phone.open();
      await check(phone, "Title");
      await tour(
        phone,
        "More",
        "Modes",
        "Practice",
        "Back",
        "Missions",
        "Back",
        "Back",
        "Scores",
        "Back",
        "Help",
        "Back",
      );
      await tour(phone, "Hangar", "Modules", "Back", "Back", "Arms Race", "Upgrades", "Back", "Back");
      await tour(phone, "Career", "Ranks", "Back", "Back", "Field guide", "Back");
      await tour(phone, "Settings", "Sound", "Back", "Controls", "Keys", "Back", "Back", "Your save");
      await tour(phone, "Back", "Back", "Daily", "Calendar", "Back", "Back", "AI lab", "Tune", "Build");
    });

    test("nor of a run, by drag or by keypad", async ({ phone }) => {
      await phone.seed({ settings: { level: "ace" } });
      await phone.open("");
      await tour(phone, "Play", "Pause", "Settings", "Controls", "Steering: Drag", "Back", "Back", "Resume");
      await phone.open();
      await tour(phone, "Modes", "Missions", `Fly ${STAGES[0].title}`);
      await phone.lose();
      await check(phone, "Results");
      await tour(phone, "Debrief");
    });
  });
}
