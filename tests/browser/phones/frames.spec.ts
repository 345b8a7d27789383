import { expect, test } from "./kit/index.ts";

async function ticksIn(phone, count, ms) {
  const before = await phone.tick();
  await phone.frames(count, ms);
  return (await phone.tick()) - before;
}

test("the game runs at one speed from 30 to 144 Hz, and every frame shows movement", async ({ phone }) => {
  await phone.takeOff();
  await phone.fly(300);
  for (const hertz of [30, 60, 90, 120, 144]) {
    const ticks = await ticksIn(phone, hertz / 2, 1000 / hertz);
    expect(Math.abs(ticks - 30), `half a second at ${hertz} Hz`).toBeLessThanOrEqual(1);
  }

  // At 144 Hz most frames have no tick, so only drawing between ticks can make them differ.
  await expect.poll(() => phone.frames(10).then(() => phone.world(({ shots }) => shots.length))).toBeTruthy();
  const pictures = await phone.page.evaluate(async () => {
    const seen = new Set();
    for (let frame = 0; frame < 8; frame++) {
      await clock.frame(1000 / 144);
      seen.add(document.querySelector("#field canvas").toDataURL());
    }
    return seen.size;
  });
  expect(pictures).toBe(8);
});

test("a stall of 2 s is not caught up, at once or later", async ({ phone }) => {
  await phone.takeOff();
  expect(await ticksIn(phone, 1, 2000)).toBeLessThanOrEqual(5);
  expect(await ticksIn(phone, 5)).toBeLessThanOrEqual(6);
});

test("Kaboom's loop stops while the game is paused, and runs again on Resume", async ({ phone, page }) => {
  async function loopsIn(count) {
    const loops = () => page.evaluate(() => squadron.kaboom.debug.numFrames());
    const before = await loops();
    await phone.frames(count);
    return (await loops()) - before;
  }
  await phone.takeOff();
  await phone.tap("Pause");
  // The clouds that cover the change from the demo's landscape go on parting under the menu.
  await phone.frames(30, 80);
  expect(await loopsIn(10)).toBe(0);
  await phone.goOn("Resume");
  expect(await loopsIn(10)).toBe(10);
});
