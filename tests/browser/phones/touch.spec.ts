import { expect, test } from "./kit/index.ts";

const fieldOf = ({ page }) => page.locator("#field canvas").boundingBox();

/** Expects what the fingers do in `gesture` to move the plane so far on the glass, in CSS px. */
async function expectTravel(phone, [dx, dy], gesture) {
  const place = () => phone.world(({ player: { x, y } }) => ({ x, y }));
  const from = await place();
  await gesture();
  await phone.fly(12);
  const to = await place();
  const scale = (await fieldOf(phone)).width / 240;
  expect((to.x - from.x) * scale).toBeCloseTo(dx, 1);
  expect((to.y - from.y) * scale).toBeCloseTo(dy, 1);
}

/** The field, and every control on show, lies whole within the safe area. The field keeps its shape. */
async function expectToFit(phone, { top = 0, right = 0, bottom = 0, left = 0 } = {}) {
  const { width, height } = phone.page.viewportSize();
  const misfits = () =>
    phone.page.locator("#field canvas, .deck button, .screen").evaluateAll(
      (parts, safe) =>
        parts
          .filter((part) => {
            const { top, right, bottom, left } = part.getBoundingClientRect();
            return Math.max(safe.top - top, right - safe.right, bottom - safe.bottom, safe.left - left) > 0.5;
          })
          .map((part) => part.textContent || part.tagName),
      { top, right: width - right, bottom: height - bottom, left },
    );
  await expect.poll(misfits).toEqual([]);
  const field = await fieldOf(phone);
  expect(field.width / field.height).toBeCloseTo(240 / 400, 2);
  expect(field.height).toBeGreaterThan(0.7 * (height - top - bottom));
}

async function resize({ page }, width, height) {
  await page.setViewportSize({ width, height });
  await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
}

for (const [width, height, deviceScaleFactor] of [
  [320, 568, 2],
  [390, 844, 3],
  [412, 915, 2.625],
  [844, 390, 1.5],
  [820, 1180, 1],
]) {
  test.describe(`at ${width}×${height}, pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test("the plane moves exactly as far as the finger, on the field and off it", async ({ phone }) => {
      await phone.takeOff();
      await expectToFit(phone);
      await expectTravel(phone, [37, -52], () => phone.fingers.drag(width / 2, height / 2, 37, -52, 2));
      await expectTravel(phone, [-3, 2], () => phone.fingers.drag(6, 6, -3, 2, 1));
    });
  });
}

test("fingers that come, go and are cancelled never make the plane jump or stick", async ({ phone }) => {
  const { land, move, lift, cancel } = phone.fingers;
  await phone.takeOff();
  await expectTravel(phone, [0, 0], () => land(0, 200, 500));
  await expectTravel(phone, [20, 0], async () => {
    await land(1, 60, 300);
    await move(1, 40, 40);
    await move(0, 20, 0);
  });
  // The second finger takes over from where it is.
  await expectTravel(phone, [0, -30], async () => {
    await lift(0);
    await move(1, 0, -30);
  });
  await expectTravel(phone, [0, 0], cancel);

  const bombs = await phone.world(({ player }) => player.bombs);
  await phone.fly(120);
  await expectTravel(phone, [-25, 0], () => phone.fingers.drag(300, 200, -25, 0, 1));
  expect(await phone.world(({ player }) => player.bombs)).toBe(bombs);
});

test("a finger that stays down through an interruption moves nothing after it", async ({ phone }) => {
  const { land, move } = phone.fingers;
  await phone.takeOff();
  await land(0, 200, 300);
  await expectTravel(phone, [0, 0], async () => {
    await phone.hide();
    await phone.show();
    await move(0, 60, 0);
    await phone.page.keyboard.press("Enter");
    await move(0, 0, 60);
    await phone.wait();
  });
  await expectTravel(phone, [-15, 0], () => move(0, -15, 0));
});

test("a toolbar that collapses in mid-drag neither steers nor pauses", async ({ phone }) => {
  const { land, move } = phone.fingers;
  await phone.takeOff();
  await resize(phone, 390, 664);
  await land(0, 100, 300);
  await resize(phone, 390, 750);
  await expectToFit(phone);
  // The page has moved under the finger, which is now reported somewhere else.
  await expectTravel(phone, [0, 0], () => move(0, 0, 56));
  await expectTravel(phone, [12, -9], () => move(0, 12, -9));
});

test("turning the phone in flight pauses, either way", async ({ phone }) => {
  await phone.takeOff();
  for (const [width, height] of [
    [844, 390],
    [390, 844],
  ]) {
    await resize(phone, width, height);
    await phone.goOn("Resume");
    await expectToFit(phone);
    await expectTravel(phone, [12, -9], () => phone.fingers.drag(100, 100, 12, -9, 1));
  }
});

test("the field, the softkeys and the menus keep clear of a notch, either way up", async ({ phone }) => {
  await phone.takeOff();
  await expect(phone.page.locator("meta[name=viewport]")).toHaveAttribute("content", /viewport-fit=cover/);
  for (const [width, height, insets] of [
    [390, 844, { top: 47, right: 0, bottom: 34, left: 0 }],
    [844, 390, { top: 0, right: 47, bottom: 21, left: 47 }],
    [667, 375, { top: 0, right: 44, bottom: 21, left: 44 }],
  ]) {
    await phone.tap("Pause");
    await resize(phone, width, height);
    await phone.cdp.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await expectToFit(phone, insets);
    await phone.goOn("Resume");
    await expectToFit(phone, insets);
  }
});

test("in play the browser takes no gesture for itself", async ({ phone, page }) => {
  const { land, move, lift, drag } = phone.fingers;
  await phone.takeOff();
  await page.evaluate(() => {
    window.taken = [];
    // A browser cancels the pointer when it takes a touch for scrolling, refreshing or zooming.
    for (const type of ["pointercancel", "contextmenu", "dblclick", "touchstart"])
      addEventListener(type, (event) => event.defaultPrevented || taken.push(type));
  });
  const label = await page.getByText("Drag anywhere", { exact: true }).boundingBox();
  const [x, y] = [label.x + label.width / 2, label.y + label.height / 2];

  await drag(195, 20, 0, 400);
  await land(0, 180, 300);
  await land(1, 210, 300);
  await move(1, 150, 0, 3);
  await lift(1);
  await lift(0);
  for (const gesture of [{ tapCount: 2 }, { duration: 900 }])
    await phone.cdp.send("Input.synthesizeTapGesture", { x, y, gestureSourceType: "touch", ...gesture });
  await page.mouse.click(x, y, { button: "right" });
  expect(await page.evaluate(() => [taken, visualViewport.scale, scrollY])).toEqual([[], 1, 0]);

  await page.mouse.dblclick(x, y);
  expect(await page.evaluate(() => String(getSelection()))).toBe("");
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});
