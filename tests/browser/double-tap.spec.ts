import { challengeLink } from "../../src/platform/links.ts";
import { expect, test } from "./phones/kit/index.ts";

const CHALLENGE = `${new URL(challengeLink({ mode: "endless", level: "hard", seed: 7, score: 90 }, "http://x")).search}&debug`;

async function boxOf(locator) {
  await locator.tap({ trial: true });
  return locator.boundingBox();
}

const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** A point inside both boxes. */
function overlap(a, b) {
  const [left, right] = [Math.max(a.x, b.x), Math.min(a.x + a.width, b.x + b.width)];
  const [top, bottom] = [Math.max(a.y, b.y), Math.min(a.y + a.height, b.y + b.height)];
  expect(Math.min(right - left, bottom - top)).toBeGreaterThan(2);
  return [(left + right) / 2, (top + bottom) / 2];
}

/** With the date and animations held, each tap follows the last quickly however slow the machine is. */
async function quickly({ cdp, page }, taps) {
  await page.evaluate(() => {
    const now = Date.now();
    Date.now = () => now;
  });
  await cdp.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await taps();
  await cdp.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

const doubleTap = (phone, point) =>
  quickly(phone, async () => {
    await phone.page.touchscreen.tap(...point);
    await phone.page.touchscreen.tap(...point);
  });

const DOUBLE_PRESSES = { tap: doubleTap, click: ({ page }, point) => page.mouse.dblclick(...point) };

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 390, height: 760 } });

  for (const [name, doublePress] of Object.entries(DOUBLE_PRESSES)) {
    for (const softkey of ["Bomb", "Pause"]) {
      test(`a double ${name} on a challenge's Play does not press ${softkey}`, async ({ phone, newTab }) => {
        const other = await newTab();
        await other.takeOff();
        const under = await boxOf(other.button(softkey));
        const bombs = await other.world(({ player }) => player.bombs);
        await other.kill();
        await other.page.close();

        await phone.open(CHALLENGE);
        await doublePress(phone, overlap(await boxOf(phone.button("Play")), under));
        await phone.frames(3, 20);
        expect(await phone.tick()).toBeGreaterThan(0);
        expect(await phone.world(({ player }) => player.bombs)).toBe(bombs);
      });
    }
  }
});

test("the second tap does not count as a lift that pauses, and can go on to steer", async ({ phone }) => {
  await phone.seed({ settings: { pauseOnLift: true } });
  await phone.open();
  const point = centreOf(await boxOf(phone.button("Play")));
  await quickly(phone, async () => {
    await phone.page.touchscreen.tap(...point);
    await phone.fingers.drag(...point, 13, 0, 1);
  });
  await phone.frames(4, 20);
  expect(await phone.world(({ player }) => player.x)).toBeCloseTo(128);
});

test("a double tap does not press the row that comes under the finger", async ({ phone }) => {
  await phone.takeOff();
  await doubleTap(phone, centreOf(await boxOf(phone.button("Pause"))));
  await phone.tap("Settings");
  await expect(phone.heading).toHaveText("Settings");
});

test("a double tap on the lab's Keep does not discard the wave", async ({ phone }) => {
  await phone.open();
  await phone.tap("AI lab");
  await phone.frames(1);
  await phone.tap("Share");
  await doubleTap(phone, centreOf(await boxOf(phone.button("Keep"))));
  await expect(phone.button("Kept")).toBeVisible();
  await phone.tap("Discard", "Yes, discard it");
  await expect(phone.button("Keep")).toBeVisible();
});

test("quick taps on a control that stays all count", async ({ phone }) => {
  await phone.open();
  await phone.tap("Hangar");
  await doubleTap(phone, centreOf(await boxOf(phone.button("Level: Normal").locator("[data-arrow=right]"))));
  await expect(phone.button("Level: Ace")).toBeVisible();
});
