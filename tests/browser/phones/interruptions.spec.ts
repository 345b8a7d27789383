import { CARD, HEIGHT } from "../../../src/sim/internal.ts";
import { createRng, random } from "../../../src/sim/math/random.ts";
import { checkpointOf } from "../../../src/sim/run.ts";
import { expect, test } from "./kit/index.ts";
import { listen } from "./kit/speakers.ts";

const INTERRUPTIONS = {
  hidden: async (phone) => {
    await phone.hide();
    return phone.show;
  },
  frozen: async ({ page }) => {
    await page.evaluate(() => document.dispatchEvent(new Event("freeze")));
  },
  "covered by a call or the notification shade": async ({ page }) => {
    await page.evaluate(() => dispatchEvent(new Event("blur")));
  },
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`a game that is ${name} is paused, silent and saved, and counts down to go on`, async ({ phone }) => {
    const speakers = await listen(phone);
    await phone.takeOff();
    await phone.fly(400);
    await speakers.hear();
    const world = await phone.snapshot();

    const comeBack = await interrupt(phone);
    expect((await phone.saved()).runs[0].exact.world).toBe(world);
    await speakers.hearNothing();
    await comeBack?.();
    await phone.frames(2, 5000);

    await phone.tap("Resume");
    await phone.frames(2, 500);
    await expect(phone.page.getByText("Get ready")).toBeVisible();
    expect(await phone.snapshot()).toBe(world);
    await phone.wait();
    await phone.fly(5);
    expect(await phone.tick()).toBeGreaterThan(JSON.parse(world).tick);
    await speakers.hear();
  });
}

test("a countdown keeps clear of a draft's cards and prompt, on either row", async ({ phone }) => {
  await phone.open();
  await phone.tap("Arms Race", "Fly alert 1");
  await phone.debug({ pilot: "expert" });
  while (await phone.world(({ offers }) => offers.length === 0)) await phone.fly(40);
  const field = await phone.page.locator("#field").boundingBox();
  const tabRoom = 42;
  for (const row of [150, 310]) {
    await phone.page.evaluate((row) => Object.assign(squadron.world.race.draft, { row }), row);
    await phone.tap("Pause", "Resume");
    const { y, height } = await phone.page.locator(".countdown").boundingBox();
    const [top, bottom] = [y, y + height].map((px) => ((px - field.y) * HEIGHT) / field.height);
    expect(Math.max(top - row, row - bottom)).toBeGreaterThan(CARD.height / 2 + tabRoom);
  }
});

test("a countdown does not run out while the game is hidden", async ({ phone }) => {
  await phone.takeOff();
  await phone.tap("Pause", "Resume");
  await phone.hide();
  await phone.wait();
  await phone.show();
  await expect(phone.button("Resume")).toBeVisible();
});

test("a reload in mid-flight comes back to the same world", async ({ phone, page }) => {
  await phone.takeOff();
  await phone.fly(400);
  const world = await phone.snapshot();
  await page.reload();
  await phone.tap("Continue");
  expect(await phone.snapshot()).toBe(world);
});

test("hidden and then killed at 50 random moments, it continues with the same world", async ({ phone }) => {
  test.slow();
  const rng = createRng(50);
  await phone.seed({ settings: { level: "easy", music: 0, effects: 0 } });
  await phone.takeOff();
  for (let moment = 0; moment < 50; moment++) {
    await phone.debug({ pilot: "expert" });
    await phone.fly(2 + 600 * random(rng));
    const world = await phone.snapshot();
    await phone.hide();
    await phone.kill();
    await phone.button("Continue").dispatchEvent("click");
    expect(await phone.snapshot(), `moment ${moment}`).toBe(world);
    await phone.wait();
    // A page's first frame only sets the clock.
    await phone.page.evaluate(() => clock.frame());
  }
  expect(await phone.world(({ stage }) => stage), "the moments take in a boss").toBeGreaterThan(1);
});

test("killed with no warning, it loses at most the current wave", async ({ phone }) => {
  const placeOf = (text) => {
    const { stage, wave } = checkpointOf(JSON.parse(text));
    return { stage, wave };
  };
  await phone.seed({ settings: { level: "easy" } });
  await phone.takeOff();
  for (const ticks of [100, 1100, 2000]) {
    await phone.debug({ pilot: "expert" });
    await phone.fly(ticks);
    // A wave is saved a tenth of a second after it begins.
    await phone.wait(100);
    const place = placeOf(await phone.snapshot());
    await phone.kill();
    await phone.goOn("Continue");
    expect(placeOf(await phone.snapshot())).toEqual(place);
    await phone.frames(1);
  }
  expect(placeOf(await phone.snapshot()).wave).toBeGreaterThan(1);
});
