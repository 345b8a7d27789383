import { centreOf } from "./harness/fingers.ts";
import { plugGamepad } from "./harness/gamepad.ts";
import { expect, test } from "./phones/kit/index.ts";

/** Flies to the last death, and gives a way to pass time on the game's timers, the date and the animations at once. */
async function loseLastPlane(phone) {
  const { page, cdp } = phone;
  await phone.seed({ settings: { level: "ace" } });
  await phone.takeOff();
  await page.evaluate(() => {
    const start = Date.now();
    Date.now = () => start + performance.now();
  });
  await cdp.send("Animation.setPlaybackRate", { playbackRate: 0 });
  while ((await phone.world(({ status }) => status)) === "playing") await phone.fly(2000);
  return (ms) =>
    page.evaluate(async (ms) => {
      for (let passed = 0; passed < ms; passed += 50) {
        for (const animation of document.getAnimations()) animation.currentTime += 50;
        await clock.wait(50);
      }
    }, ms);
}

/** A thumb does not land twice on the same spot. */
const wander = ([x, y], press) => [x + [0, 25, -25][press % 3], y];

/** Each gives the function that presses once. */
const BOMBS = {
  async "a thumb on Bomb"(phone) {
    const point = await centreOf(phone.button("Bomb"));
    return (press) => phone.page.touchscreen.tap(...wander(point, press));
  },
  async "a mouse on Bomb"(phone) {
    const point = await centreOf(phone.button("Bomb"));
    return () => phone.page.mouse.click(...point);
  },
  async "a second finger, after the first has lifted"(phone) {
    const point = await centreOf(phone.button("Bomb"));
    const { land, lift } = phone.fingers;
    await land(0, 100, 300);
    return async (press) => {
      await land(1, 195, point[1]);
      await lift(1);
      if (press === 0) await lift(0);
    };
  },
  Space: (phone) => () => phone.page.keyboard.press("Space"),
  async "a gamepad's A"(phone) {
    const pad = await plugGamepad(phone.page);
    return async () => {
      const pressed = pad.press("a");
      await phone.frames(2, 1);
      await pressed;
    };
  },
};

for (const [way, prepare] of Object.entries(BOMBS)) {
  test(`bombing twice a second through the last death, by ${way}, works no menu`, async ({ phone }) => {
    const pass = await loseLastPlane(phone);
    const bomb = await prepare(phone);
    for (let press = 0; press < 8; press++) {
      await bomb(press);
      await pass(500);
    }
    const offer = phone.button("End the run");
    expect(await offer.isVisible()).toBe(true);

    // After a breath, the same press is meant.
    await pass(1000);
    await bomb(9);
    await expect(offer).toBeHidden();
  });
}

test("a press of something else counts at once", async ({ phone, page }) => {
  const pass = await loseLastPlane(phone);
  for (let press = 0; press < 4; press++) {
    await page.keyboard.press("Space");
    await pass(400);
  }
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await expect(phone.button("Retry")).toBeVisible();
});
