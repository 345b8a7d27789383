import { expect, test } from "./kit/index.ts";
import { listen } from "./kit/speakers.ts";

test("sound that is suspended or interrupted returns at the next touch, in the one context", async ({
  phone,
  page,
}) => {
  const speakers = await listen(phone);
  await phone.takeOff();
  await speakers.hear();

  await page.evaluate(() => speakers.contexts[0].suspend());
  await phone.fingers.drag(200, 400, 5, 0, 1);
  await speakers.hear();

  // As on an iPhone in a call: the context has a state of its own, and refuses to resume.
  await page.evaluate(async () => {
    const [context] = speakers.contexts;
    await context.suspend();
    Object.defineProperty(context, "state", { value: "interrupted", configurable: true });
    context.resume = () => Promise.reject(new DOMException("", "InvalidStateError"));
  });
  await phone.fingers.drag(200, 400, 5, 0, 1);
  await page.evaluate(() => {
    const [context] = speakers.contexts;
    context.resume = () => delete context.state && AudioContext.prototype.resume.call(context);
  });
  await phone.fingers.drag(200, 400, 5, 0, 1);
  await speakers.hear();
  expect(await speakers.states()).toEqual(["running"]);
});

test("with the music off, effects are heard from the worklet", async ({ phone, page }) => {
  await listen(phone);
  await phone.seed({ settings: { music: 0 } });
  await phone.takeOff();
  async function playOn() {
    await phone.frames(30);
    return page.evaluate(() => speakers.playing());
  }
  await expect.poll(playOn).toBe("AudioWorkletNode");
});

test("the title's tune waits for a touch, and stops while the game is hidden", async ({ phone }) => {
  const speakers = await listen(phone);
  await phone.open();
  await speakers.hearNothing();
  await phone.tap("Help");
  await speakers.hear();
  await phone.hide();
  await speakers.hearNothing();
  await phone.show();
  await speakers.hear();
});

test("a lost WebGL context starts Kaboom again, but not a second audio context", async ({ phone, page }) => {
  const speakers = await listen(phone);
  await phone.takeOff();
  await speakers.hear();
  await page.evaluate(() => {
    window.first = squadron.kaboom;
    first.canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
  });
  await expect(phone.button("Resume")).toBeVisible();
  await phone.frames(2, 1000);
  expect(await page.evaluate(() => squadron.kaboom === first)).toBe(false);
  await phone.goOn("Resume");
  await speakers.hear();
  expect(
    await page.evaluate(() => speakers.contexts.map((each) => each === squadron.kaboom.audioCtx)),
  ).toEqual([true]);
});

test("sound whose download was cut comes at the next touch", async ({ phone, page, faults }) => {
  const speakers = await listen(phone);
  const cut = new Set();
  let isLinkDown = true;
  // Only the newest browsers forget a failed import, so here an address that has failed once always fails.
  await page.route(/\/speakers-/, (route) => {
    const url = route.request().url();
    if (isLinkDown) cut.add(url);
    return cut.has(url) ? route.abort("internetdisconnected") : route.continue();
  });
  await phone.open();
  expect(cut.size, "the title does not ask for the sound").toBe(0);
  await Promise.all([page.waitForEvent("requestfailed"), phone.tap("Settings")]);
  isLinkDown = false;
  await phone.tap("Back");
  await speakers.hear();
  for (const fault of faults.splice(0)) expect(fault).toContain("ERR_INTERNET_DISCONNECTED");
});
