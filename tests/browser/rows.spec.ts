import { plugGamepad } from "./harness/gamepad.ts";
import { expect, test } from "./phones/kit/index.ts";

/** Opens a page of the settings, and gives one of its bars. */
async function openBar(phone, screen, name) {
  await phone.open();
  await phone.tap("Settings", screen);
  const row = phone.page.getByRole("slider", { name });
  await row.tap({ trial: true });
  const { x, y, width, height } = await row.locator(".gauge").boundingBox();
  return {
    row,
    width,
    pointAt: (share) => [x + share * width, y + height / 2],
    expectValue: (text) => expect(row).toHaveAttribute("aria-valuetext", text),
  };
}

test("a tap on a row's label highlights it and changes nothing", async ({ phone, page }) => {
  const { row, expectValue } = await openBar(phone, "Controls", "Sensitivity");
  await page.getByText("Sensitivity", { exact: true }).tap();
  await expect(row).toBeFocused();
  await page.keyboard.press("Enter");
  await expectValue("100%");

  await page.getByText("Steering", { exact: true }).tap();
  await expect(phone.button("Steering: Drag")).toBeFocused();
  await page.getByText("Drag", { exact: true }).tap();
  await expect(phone.button("Steering: Keypad")).toBeFocused();
});

test("a tap on a bar goes to that point, and is saved", async ({ phone, page }) => {
  const { pointAt, expectValue } = await openBar(phone, "Assists", "Game speed");
  await page.touchscreen.tap(...pointAt(0.4));
  await expectValue("70%");
  await expect.poll(async () => (await phone.saved()).settings.speed).toBe(0.7);
});

test("a bar slides under a finger and stops at its ends, but not under one that scrolls", async ({
  phone,
}) => {
  const { row, width, pointAt, expectValue } = await openBar(phone, "Sound", "Effects");
  const { land, move, lift, drag } = phone.fingers;
  await land(0, ...pointAt(0.8));
  await move(0, -0.5 * width, 0, 4);
  await expectValue("30%");
  await expect(row).toBeFocused();
  await move(0, -0.4 * width, 20, 2);
  await lift(0);
  await expectValue("0%");

  await drag(...pointAt(0.5), 2, -60);
  await expectValue("0%");
});

/** Drags a slider's knob by its outer edge, with a thumb broad enough to touch the arrow beside it too. */
async function dragKnobInwards({ cdp }, track, end) {
  const { x, y, width, height } = await track.boundingBox();
  const [from, way] = end === "right" ? [x + width + 4, -1] : [x - 4, 1];
  const send = (type, dx) =>
    cdp.send("Input.dispatchTouchEvent", {
      type,
      touchPoints:
        dx === undefined ? [] : [{ x: from + way * dx, y: y + height / 2, radiusX: 15, radiusY: 15 }],
    });
  await send("touchStart", 0);
  for (const dx of [20, 40, 80]) await send("touchMove", dx);
  await send("touchEnd");
}

const amountOf = async (row) => Number(await row.getAttribute("aria-valuenow"));

test("a knob at either end of a bar can be dragged", async ({ phone, page }) => {
  const { row } = await openBar(phone, "Assists", "Game speed");
  await dragKnobInwards(phone, row.locator(".gauge"), "right");
  await expect.poll(() => amountOf(row)).toBeLessThan(100);
  for (let press = 0; press < 5; press++) await page.keyboard.press("ArrowLeft");
  await dragKnobInwards(phone, row.locator(".gauge"), "left");
  await expect.poll(() => amountOf(row)).toBeGreaterThan(50);
});

test("so can one of the lab's, at its right end or a step from it", async ({ phone, page }) => {
  await phone.open();
  await phone.tap("AI lab");
  await phone.frames(1);
  const row = page.getByRole("slider", { name: "Threat" });
  await row.tap();
  const most = Number(await row.getAttribute("aria-valuemax"));
  for (const stepsBack of [0, 1]) {
    while ((await amountOf(row)) < most) await page.keyboard.press("ArrowRight");
    if (stepsBack) await page.keyboard.press("ArrowLeft");
    await dragKnobInwards(phone, row.locator(".track"), "right");
    await expect.poll(() => amountOf(row)).toBeLessThan(0.8 * most);
  }
});

test("keys and a gamepad step a bar, and stop at its end", async ({ game, page }) => {
  const { expectValue } = await openBar(game, "Sound", "Music");
  for (let press = 0; press < 5; press++) await page.keyboard.press("ArrowRight");
  await expectValue("100%");
  await (await plugGamepad(page)).press("left");
  await expectValue("90%");
});
