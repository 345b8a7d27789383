import { serve } from "./harness/site.ts";
import { expect, phoneIn, test } from "./phones/kit/index.ts";
import { translatePage } from "./stand-ins/translator.ts";

test("a translated row shows its new value, translated, and its neighbours are left alone", async ({
  phone,
  page,
}) => {
  await phone.open();
  await phone.tap("Hangar");
  await page.evaluate(translatePage);
  const untouched = await page.getByText("«Armour»").elementHandle();
  await phone.button("Level: Normal").locator("[data-arrow=right]").tap();
  await expect(phone.button("Level: Hard")).toHaveText("«Level»«For veterans»«Hard»");
  await expect(phone.button("Level: Hard")).toBeFocused();
  expect(await untouched.evaluate(({ isConnected }) => isConnected)).toBe(true);
});

test("translated, the menus, a flight and the lab say all that they say in English", async ({ context }) => {
  async function tour(isTranslated) {
    // A site of its own gives each tour an empty save.
    const site = await serve();
    const phone = await phoneIn(await context.newPage(), site);
    const { page, tap } = phone;
    const seen = [];
    const step = (row) => row.locator("[data-arrow=right]").tap();
    async function read() {
      await phone.frames(1);
      seen.push((await page.locator("#ui").textContent()).replace(/[«»]/g, ""));
    }
    await phone.open();
    if (isTranslated) await page.evaluate(translatePage);

    await tap("AI lab");
    await phone.frames(1);
    await expect(phone.heading).toContainText("AI lab");
    await phone.frames(8, 100);
    await read();
    await page.getByRole("button", { name: "Mind" }).tap();
    await phone.frames(8, 100);
    await read();
    for (let press = 0; press < 2; press++) await page.keyboard.press("Escape");

    await tap("Settings", "Sound");
    await step(page.getByRole("slider", { name: "Effects" }));
    await page.getByRole("switch", { name: "Vibration" }).tap();
    await read();
    for (let press = 0; press < 2; press++) await page.keyboard.press("Escape");

    await tap("Play");
    await page.keyboard.press("Escape");
    await read();
    await tap("Resume");
    await read();
    await phone.wait();
    await read();
    await page.close();
    site.stop();
    return seen;
  }

  expect(await tour(true)).toEqual(await tour(false));
});
