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

test("keys and a gamepad step a bar, and stop at its end", async ({ game, page }) => {
  const { expectValue } = await openBar(game, "Sound", "Music");
  for (let press = 0; press < 5; press++) await page.keyboard.press("ArrowRight");
  await expectValue("100%");
  await (await plugGamepad(page)).press("left");
  await expectValue("90%");
});
